import * as P from "../player.testkit.ts";
import { startTestSite } from "../site.testkit.ts";
import * as T from "../table.testkit.ts";

const KEEP = `mutation ($gameId: ID!, $move: Int!, $keep: [Int!]!) {
  chooseKeep(gameId: $gameId, move: $move, keep: $keep) { mySeat { move chosen } }
}`;
const COUNTED = "{ me { player { statistics { variants { games } } } } }";

let site;
beforeAll(async () => {
  site = await startTestSite();
});
afterAll(() => site.stop());

test("one rolls and scores, the other keeps, neither does the other's part, and they swap", async () => {
  const pair = await T.accounts(site, 2);
  const table = await T.sitDown(pair, { teams: true });
  for (let turn = 0; turn < 15; turn++) {
    const [roller, keeper] = turn % 2 ? pair.toReversed() : pair;
    let game = await keeper.ask(P.LOOK, table);
    expect((await keeper.refused(P.ROLL, P.at(game))).code).toBe("FORBIDDEN");
    game = await roller.ask(P.ROLL, P.at(game));
    const [at, { dice }] = [P.at(game), game.mySeat];
    expect(await roller.refused(P.ROLL, at)).toMatchObject({ reason: "KEEPER_DECIDES" });
    expect((await roller.refused(KEEP, { ...at, keep: [0] })).code).toBe("FORBIDDEN");

    for (const keep of [[4], [0, 1], [0, 1]]) {
      expect(await keeper.ask(KEEP, { ...at, keep })).toEqual({
        mySeat: { move: at.move, chosen: keep },
      });
    }
    expect(await roller.refused(P.ROLL, { ...at, keep: [4] })).toMatchObject({
      reason: "KEEPER_DECIDES",
    });
    game = await roller.ask(P.ROLL, at);
    expect(await roller.ask(P.ROLL, at)).toEqual(game);
    expect([game.mySeat.kept, game.mySeat.dice.slice(0, 2)]).toEqual([[0, 1], dice.slice(0, 2)]);
    const score = { ...P.at(game), box: game.mySeat.options[0].box };
    expect((await keeper.refused(P.SCORE, score)).code).toBe("FORBIDDEN");
    await roller.ask(P.SCORE, score);
  }
  await site.settled();
  for (const player of pair) {
    expect(await player.ask(P.LOOK, table)).toMatchObject({ finished: true, mySeat: { rank: 1 } });
    expect((await player.ask(COUNTED)).player.statistics.variants).toEqual([]);
  }
});

test("teams need two or four, and the host can choose a partner", async () => {
  const [host, ...others] = await T.accounts(site, 4);
  const table = await host.ask(T.CREATE, { teams: true });
  for (const other of others.slice(0, 2)) await other.ask(T.JOIN, table);
  expect((await host.refused(T.BEGIN, table)).message).toContain("two or four");
  await others[2].ask(T.JOIN, table);
  const { game } = await host.ask(`mutation {
    startTable(tableId: "${table.id}", partnerId: "${others[1].id}") { game { seats { player { id } partner { id } } } }
  }`);
  expect(game.seats.map(({ player, partner }) => [player.id, partner.id])).toEqual([
    [host.id, others[1].id],
    [others[0].id, others[2].id],
  ]);
});

test("two people on one device share a session, and their game counts for nothing", async () => {
  const device = await P.signUp(site.visitor());
  let game = await device.ask(`mutation { startGame(variant: YATZY, teams: true) { ${P.GAME} } }`);
  game = await device.ask(P.ROLL, P.at(game));
  await device.ask(KEEP, { ...P.at(game), keep: [2] });
  game = await P.playOn(device, await device.ask(P.ROLL, P.at(game)));
  await site.settled();
  expect((await device.ask(COUNTED)).player.statistics.variants).toEqual([]);
  expect(await device.ask("{ board(kind: FREE_PLAY, variant: YATZY) { totalCount } }")).toEqual({
    totalCount: 0,
  });
  expect((await device.refused(P.RE_PLAY, P.at(game))).code).toBe("FORBIDDEN");
});
