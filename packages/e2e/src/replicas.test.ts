import { createClient, describeWith } from "@tixy/testing";
import * as P from "./player.testkit.ts";
import { PROCESS_NEEDS, startProcesses } from "./processes.testkit.ts";
import * as T from "./table.testkit.ts";

describeWith(PROCESS_NEEDS, "two gateways and two game replicas", () => {
  let site;
  beforeAll(async () => {
    site = await startProcesses({ secondGame: true });
  });
  afterAll(() => site.stop());

  test("four players score at the same instant, turn after turn, and each sees it live", async () => {
    const gateways = [site.urls.gateway, site.urls["gateway 2"]];
    const players = await Promise.all(
      [0, 1, 2, 3].map((n) => P.signUp(createClient(gateways[n % 2]))),
    );
    const table = await T.sitDown(players, { variant: "TIXY", sameDice: true, commentator: true });
    const sockets = players.map((player) => T.openSocket(player));
    const feeds = sockets.map((socket) =>
      socket.send(
        `subscription ($id: ID!) { table(id: $id) {
          state messages { kind } game { turn finished seats { move rollsUsed total rank } }
        } }`,
        table,
      ),
    );

    let games = await Promise.all(players.map((player) => player.ask(P.LOOK, table)));
    for (let turn = 1; turn <= 48; turn++) {
      await Promise.all(
        feeds.map((feed) => feed.until(({ game }) => expect(game.turn).toBe(turn))),
      );
      games = await Promise.all(players.map((player, n) => player.ask(P.ROLL, P.at(games[n]))));
      expect(new Set(games.map(({ mySeat }) => `${mySeat.dice}`)).size).toBe(1);
      games = await Promise.all(
        players.map((player, n) => {
          const { options } = games[n].mySeat;
          return player.ask(P.SCORE, { ...P.at(games[n]), box: options[n % options.length].box });
        }),
      );
    }

    for (const [n, feed] of feeds.entries()) {
      await feed.until(({ state, messages }) =>
        expect([state, messages.length > 0]).toEqual(["FINISHED", true]),
      );
      const { seats } = feed.answers.at(-1).game;
      expect(seats).toMatchObject(games.map(({ mySeat }) => ({ move: 96, total: mySeat.total })));
      expect(seats.map(({ rank }) => rank).sort()).toEqual([1, 2, 3, 4]);
      // No push showed anything of a turn that its receiver had yet to score.
      const leaks = feed.answers.filter(({ game }) => {
        const scored = game.seats[n].move - game.seats[n].rollsUsed;
        return (
          scored < 2 * game.turn &&
          game.seats.some(({ move }, other) => other !== n && move > scored)
        );
      });
      expect(leaks).toEqual([]);
    }
    await Promise.all(sockets.map((socket) => socket.close()));
  });

  test("with Redis down a subscriber still catches up", async () => {
    const one = await P.signUp(createClient(site.urls.gateway));
    const other = await P.signUp(createClient(site.urls["gateway 2"]));
    const table = await T.sitDown([one, other]);
    const socket = T.openSocket(one);
    const feed = socket.send(
      "subscription ($id: ID!) { table(id: $id) { messages { text } } }",
      table,
    );
    await feed.until(({ messages }) => expect(messages).toEqual([]));
    await site.redis.stop();
    await other.ask(T.SAY, { ...table, text: "Still here" });
    await feed.until(({ messages }) => expect(messages).toEqual([{ text: "Still here" }]));
    await socket.close();
  });
});
