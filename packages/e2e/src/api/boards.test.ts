import { randomUUID } from "node:crypto";
import { DAY_MS } from "@tixy/rules";
import * as P from "../player.testkit.ts";
import { startTestSite } from "../site.testkit.ts";

const ENTRY = "rank score tixys diceRolled gameId player { id name }";
const BOARD = `query ($variant: Variant! = YATZY, $period: Period! = ALL_TIME, $on: Date, $first: Int! = 10, $after: String) {
  board(kind: FREE_PLAY, variant: $variant, period: $period, on: $on, first: $first, after: $after) {
    totalCount nodes { ${ENTRY} } mine { ${ENTRY} } pageInfo { hasNextPage endCursor }
  }
}`;

let site;
beforeEach(async () => {
  site = await startTestSite({ time: "2027-03-03T12:00:00Z" });
});
afterEach(() => site.stop());

const board = (variables = {}, client = site.visitor()) => client.ask(BOARD, variables);
const gamesOn = async (variables) => (await board(variables)).nodes.map(({ gameId }) => gameId);
const isPublic = async ({ id }) => (await site.visitor().ask(P.LOOK, { id })) !== null;

test("an account's best game stands on its variant's boards, and is public there", async () => {
  const player = await P.signUp(site.visitor());
  const games = [await P.playGame(player), await P.playGame(player), await P.playGame(player)];
  const [best, ...others] = games.toSorted(
    (a, b) => b.mySeat.total - a.mySeat.total || b.mySeat.tixys - a.mySeat.tixys,
  );
  await site.settled();
  const { total, tixys } = best.mySeat;
  const entry = { rank: 1, score: total, tixys, diceRolled: 75, gameId: best.id };
  for (const period of ["DAY", "WEEK", "MONTH", "ALL_TIME"]) {
    const page = await board({ period }, player);
    expect(page.nodes).toEqual([{ ...entry, player: { id: player.id, name: player.name } }]);
    expect(page).toMatchObject({ totalCount: 1, mine: page.nodes[0] });
  }
  expect(await gamesOn({ variant: "TIXY" })).toEqual([]);

  expect(await site.visitor().ask(P.LOOK, best)).toEqual({ ...best, mySeat: null });
  expect(await Promise.all(others.map(isPublic))).toEqual([false, false]);
  const stranger = await P.asGuest(site.visitor());
  expect((await stranger.refused(P.ABANDON, P.at(best))).code).toBe("FORBIDDEN");
});

test("what counts is who the player was at the finishing move, and that they finished", async () => {
  const player = await P.asGuest(site.visitor());
  const asGuest = await P.playGame(player, "TIXY");
  const straddling = await P.playOn(player, await player.ask(P.START, { variant: "YATZY" }), 14);
  await P.signUp(player);
  await P.playOn(player, straddling);
  await player.ask(P.ABANDON, P.at(await P.playOn(player, await player.ask(P.START), 47)));
  await site.settled();
  expect([await gamesOn(), await gamesOn({ variant: "TIXY" })]).toEqual([[straddling.id], []]);
  expect(await isPublic(asGuest)).toBe(false);
});

test("sharing takes a player's games off the boards and brings them back", async () => {
  const player = await P.signUp(site.visitor(), { sharing: false });
  const game = await P.playGame(player);
  for (const sharing of [false, true, false]) {
    await player.ask(`mutation { setSharing(sharing: ${sharing}) { id } }`);
    await site.settled();
    const { totalCount, mine } = await board({}, player);
    expect([totalCount > 0, mine !== null, await isPublic(game)]).toEqual([
      sharing,
      sharing,
      sharing,
    ]);
  }
});

test("a game falls in the periods of its finish, and one saved up only in all time", async () => {
  const [prompt, slow] = [await P.signUp(site.visitor()), await P.signUp(site.visitor())];
  site.setTime("2027-02-27T12:00:00Z");
  const saved = await slow.ask(P.START, { variant: "YATZY" });
  site.advance(DAY_MS);
  const sunday = await P.playGame(prompt);
  site.advance(1000);
  await P.playOn(slow, saved);
  await site.settled();
  expect(await gamesOn({ period: "WEEK", on: "2027-02-22" })).toEqual([sunday.id]);
  expect((await gamesOn()).sort()).toEqual([saved.id, sunday.id].sort());
  site.setTime("2027-03-01T00:00:00Z");
  for (const period of ["DAY", "WEEK", "MONTH"]) {
    expect(await gamesOn({ period })).toEqual([]);
    expect(await gamesOn({ period, on: "2027-02-28" })).toEqual([sunday.id]);
  }
});

describe("from events alone", () => {
  const named = (playerId, name, version = 1, sharing = true) =>
    site.publish("player.changed", { playerId, name, sharing }, version);

  function finished(playerId, [total, tixys, diceRolled, second]) {
    const finishedAt = new Date(Date.UTC(2027, 2, 3, 0, 0, second));
    const seat = { seat: 0, playerId, guest: false, forfeited: false, hands: {}, partnerId: null };
    const seats = [{ ...seat, total, tixys, diceRolled, finishedAt }];
    const game = {
      gameId: randomUUID(),
      variant: "YATZY",
      mode: "FREE_PLAY",
      originalTotal: null,
      voided: false,
    };
    return site.publish("game.finished", {
      ...game,
      sameDice: false,
      teams: false,
      startedAt: finishedAt,
      gameFinishedAt: finishedAt,
      seats,
    });
  }

  test("ties go to more Tixys, fewer dice, the earlier finish; pages miss nobody", async () => {
    const bestFirst = [
      [1000, 0, 200, 9],
      [200, 2, 200, 9],
      [200, 1, 99, 9],
      [200, 1, 100, 8],
      [200, 1, 100, 9],
      [9, 0, 75, 0],
      [0, 0, 75, 0],
      [-5, 0, 75, 0],
      [-480, 0, 75, 0],
    ];
    for (const index of [4, 8, 0, 6, 2, 7, 3, 1, 5]) {
      const id = randomUUID();
      await named(id, `Place ${index + 1}`);
      await finished(id, bestFirst[index]);
    }
    await site.settled();
    const seen = [];
    for (let pageInfo = { hasNextPage: true, endCursor: null }; pageInfo.hasNextPage; ) {
      const page = await board({ first: 2, after: pageInfo.endCursor });
      seen.push(...page.nodes.map(({ rank, player, score }) => [rank, player.name, score]));
      ({ pageInfo } = page);
    }
    expect(seen).toEqual(bestFirst.map(([total], n) => [n + 1, `Place ${n + 1}`, total]));
  });

  test("a player is hidden until their setting is known, and old news changes nothing", async () => {
    const id = randomUUID();
    await finished(id, [250, 0, 100, 0]);
    await site.settled();
    expect((await board()).totalCount).toBe(0);
    await named(id, "Newer", 5);
    await named(id, "Older", 4, false);
    await finished(id, [100, 0, 100, 0]);
    await site.sql("update event_log.offsets set position = 0");
    await site.settled();
    expect((await board()).nodes).toMatchObject([{ score: 250, player: { name: "Newer" } }]);
  });
});

test("a bad day, size or cursor is bad input", async () => {
  for (const bad of [
    { on: "2027-02-30" },
    { on: "3/3/27" },
    { on: 7 },
    { first: 101 },
    { after: "?" },
  ]) {
    expect(await site.visitor().refused(BOARD, bad)).toMatchObject({ code: "BAD_USER_INPUT" });
  }
  const literal = '{ board(kind: FREE_PLAY, on: "soon") { totalCount } }';
  expect((await site.visitor().refused(literal)).message).toContain("YYYY-MM-DD");
});
