import { once } from "node:events";
import { readFileSync } from "node:fs";
import { RATES, SIZES, WAITS } from "@tixy/service-kit";
import { eventually } from "@tixy/testing";
import WebSocket from "ws";
import * as P from "../player.testkit.ts";
import { startTestSite } from "../site.testkit.ts";
import * as T from "../table.testkit.ts";
import { openRoutes } from "./routes.testkit.ts";

const { jest } = import.meta;

test("docs/limits.md gives every limit, and no other", () => {
  const manual = readFileSync(new URL("../../../../docs/limits.md", import.meta.url), "utf8");
  const rows = [...manual.matchAll(/^\|.*\| ([^|]+) \| `(\w+)` \|$/gm)];
  const figure = (number) => number.toLocaleString("en");
  const period = (seconds) =>
    ({ 60: "a minute", 3600: "an hour" })[seconds] ?? `in ${seconds / 60} minutes`;
  const each = (limits, write) =>
    Object.entries(limits).map(([name, limit]) => `${name}: ${write(limit)}`);
  expect(rows.map(([, limit, name]) => `${name}: ${limit}`).sort()).toEqual(
    [
      ...each(RATES, ({ times, seconds }) => `${figure(times)} ${period(seconds)}`),
      ...each(SIZES, figure),
      ...each(WAITS, (seconds) => `${seconds} s`),
    ].sort(),
  );
});

// The limits are lowered, so that each is quick to reach.
describe("past a limit", () => {
  const { ROUTES, close } = openRoutes();
  let site;
  beforeAll(async () => {
    jest.replaceProperty(RATES.operationsPerAddress, "times", 200);
    jest.replaceProperty(WAITS, "connectionInit", 2);
    site = await startTestSite({ RATE_LIMITS: "on", TRUST_PROXY: "127.0.0.1" });
    jest.restoreAllMocks();
  });
  afterEach(() => jest.restoreAllMocks());
  afterAll(() => close().then(site.stop));

  const from = (address) => ({ "x-forwarded-for": address });

  test("an address runs out of operations, over HTTP and sockets together, and its /64 with it", async () => {
    const socket = T.openSocket(site.visitor(), from("2001:db8::1"));
    const ask = (address) => site.visitor().send("{ sendsMail }", {}, from(address));
    const codes = [(await ask("2001:db8::1")).errors?.[0].extensions.code];
    for (let count = 0; count < 199; count++) {
      codes.push((await socket.first("{ sendsMail }")).errors?.[0].extensions.code);
    }
    expect(codes).toEqual([...Array(199).fill(undefined), "RATE_LIMITED"]);
    const [neighbour, other] = [await ask("2001:db8::2"), await ask("2001:db8:0:1::1")];
    expect([neighbour.status, neighbour.headers.has("retry-after"), other.status]).toEqual([
      429,
      true,
      200,
    ]);
    await socket.close();
  });

  test("sockets count although they say nothing, and are closed for it", async () => {
    jest.replaceProperty(SIZES, "socketsPerAddress", 3);
    const open = (address) =>
      new WebSocket(`${site.url}/graphql`, "graphql-transport-ws", { headers: from(address) });
    const silent = [0, 1, 2, 3].map(() => open("192.0.2.1"));
    const ends = await Promise.all(
      silent.map((socket) =>
        once(socket, "close").then(
          ([code]) => `${code}`,
          ({ message }) => message,
        ),
      ),
    );
    expect(ends.sort()).toEqual(["4408", "4408", "4408", "Unexpected server response: 429"]);
    const again = await eventually(async () => {
      const socket = open("192.0.2.1");
      await once(socket, "open");
      return socket;
    });
    again.terminate();
  });

  test("a player with too many unfinished games makes room, and can play the Daily meanwhile", async () => {
    jest.replaceProperty(SIZES, "openGames", 2);
    const player = await P.signUp(site.visitor());
    const [first] = [await player.ask(P.START, { requestId: "1" }), await player.ask(P.START)];
    expect(await player.refused(P.START)).toEqual({
      code: "FORBIDDEN",
      message: "You have 2 unfinished games. Finish or abandon one in My Games.",
    });
    expect((await player.ask(P.START, { requestId: "1" })).id).toBe(first.id);
    await player.ask(P.START_DAILY);
    await player.ask(P.ABANDON, { gameId: first.id });
    expect((await player.ask(P.START)).mode).toBe("FREE_PLAY");
  });

  /** Sends requests that have all begun before any can write to `table`, and gives their refusals. */
  async function allAtOnce(table, requests) {
    const release = await site.hold(`lock ${table} in share mode`);
    const answers = Promise.all(requests.map((send) => send()));
    await site.untilWaiting(requests.length).finally(release);
    return (await answers).flatMap(({ errors = [] }) => errors.map(({ message }) => message));
  }

  test("of requests for a player's last table one wins, and leaving or finishing makes room", async () => {
    jest.replaceProperty(SIZES, "openTables", 2);
    const [player, friend] = await T.accounts(site, 2);
    const playing = await T.sitDown([player, friend], { variant: "KIDS_YATZY", requestId: "1" });
    const invited = await friend.ask(T.CREATE, { invite: [player.name] });
    const create = () => player.send(T.CREATE);
    const message = "You are at 2 unfinished tables. Finish or leave one first.";
    expect(
      await allAtOnce("social.places", [create, create, () => player.send(T.JOIN, invited)]),
    ).toEqual([message, message]);

    expect(await player.refused(T.CREATE)).toEqual({ code: "FORBIDDEN", message });
    expect(await player.ask(T.CREATE, { requestId: "1" })).toMatchObject(playing);
    expect(await player.ask(T.JOIN, playing)).toMatchObject(playing);
    await T.playToEnd([player, friend], playing);
    await site.settled();
    const last = await player.ask(T.CREATE);
    const REMATCH = "mutation ($id: ID!) { rematch(tableId: $id) { joined } }";
    expect((await player.refused(REMATCH, playing)).message).toBe(message);
    await player.ask(T.LEAVE, last);
    expect(await player.ask(REMATCH, playing)).toEqual({ joined: true });
  });

  test("of requests for a player's last open game one wins", async () => {
    jest.replaceProperty(SIZES, "openGames", 1);
    const player = await P.signUp(site.visitor());
    const starts = Array(3).fill(() => player.send(P.START));
    expect(await allAtOnce("game.seats", starts)).toEqual(
      Array(2).fill("You have 1 unfinished games. Finish or abandon one in My Games."),
    );
  });

  test("of requests for a player's last contact one wins", async () => {
    jest.replaceProperty(SIZES, "contacts", 1);
    const [player, ...others] = await T.accounts(site, 4);
    const BEFRIEND = "mutation ($id: ID!) { befriend(playerId: $id) { friendship } }";
    const requests = T.ids(others).map((other) => () => player.send(BEFRIEND, other));
    expect(await allAtOnce("social.contacts", requests)).toEqual(
      Array(2).fill("You can keep up to 1 friends and blocked players."),
    );
  });

  test.each(Object.keys(ROUTES))(
    "through %s, a service that has its fill is refused at once, and the others go on",
    async (route) => {
      const player = await P.asGuest(site.visitor());
      const game = await player.ask(P.START);
      const BOARD = "{ board(kind: FREE_PLAY) { nodes { rank } } }";
      await player.ask(BOARD);
      await ROUTES[route](player, BOARD);
      jest.replaceProperty(SIZES, "requestsPerService", 4);
      const release = await site.hold("lock leaderboard.entries");
      const answers = [];
      const asked = Array.from({ length: 7 }, async () => {
        const { errors } = await ROUTES[route](player, BOARD);
        answers.push(errors?.[0].message ?? "A board");
      });
      await eventually(() => expect(answers).toHaveLength(3));
      const rolled = await ROUTES[route](player, P.ROLL, P.at(game)).finally(release);
      await Promise.all(asked);
      expect(rolled.data.roll.mySeat.dice).toHaveLength(5);
      expect(answers).toEqual([
        ...Array(3).fill("The site is very busy just now. Try again in a moment."),
        ...Array(4).fill("A board"),
      ]);
      expect((await ROUTES[route](player, BOARD)).errors).toBeUndefined();
    },
  );
});
