import { createHash } from "node:crypto";
import * as P from "../player.testkit.ts";
import { startTestSite } from "../site.testkit.ts";

const DAILY = `query ($date: Date) {
  daily(date: $date) { date closesAt secondsLeft scoreToBeat players seed seedHash myGame { id } }
}`;
const BOARD = `query ($on: Date) { board(kind: DAILY, on: $on) { nodes { score gameId player { id } } } }`;
const MINE = `{ me {
  streak { current best } pips { activity { nodes { day cause amount } } }
  player { statistics { variants { games best } } }
} }`;

let site;
beforeEach(async () => {
  site = await startTestSite({ time: "2027-03-03T12:00:00Z" });
});
afterEach(() => site.stop());

test("however many tabs start it, an account has one attempt, on everyone's dice", async () => {
  const [one, other] = [await P.signUp(site.visitor()), await P.signUp(site.visitor())];
  expect((await one.ask(DAILY)).myGame).toBeNull();
  const tabs = await Promise.all([1, 2, 3, 4, 5].map(() => one.ask(P.START_DAILY)));
  expect(new Set(tabs.map(({ id }) => id)).size).toBe(1);
  const rolled = await one.ask(P.ROLL, P.at(tabs[0]));
  expect(await one.ask(P.START_DAILY)).toEqual(rolled);
  expect(await one.ask(DAILY)).toMatchObject({
    seedHash: rolled.seedHash,
    myGame: { id: rolled.id },
  });

  const theirs = await other.ask(P.ROLL, P.at(await other.ask(P.START_DAILY)));
  expect(theirs.id).not.toBe(rolled.id);
  expect(theirs.mySeat.dice).toEqual(rolled.mySeat.dice);
  expect(await one.refused(P.ABANDON, P.at(rolled))).toMatchObject({
    reason: "DAILY_NOT_ABANDONED",
  });
  const guest = await P.asGuest(site.visitor());
  expect((await guest.refused(P.START_DAILY)).code).toBe("ACCOUNT_REQUIRED");
});

test("until midnight only the total shows, whatever the sharing; then everything does", async () => {
  const player = await P.signUp(site.visitor(), { sharing: false });
  const visitor = site.visitor();
  const game = await P.playDaily(player);
  await site.settled();
  const { total } = game.mySeat;
  const entry = { score: total, player: { id: player.id } };

  expect(game).toMatchObject({ finished: true, seed: null });
  const open = await visitor.ask(DAILY);
  expect(open).toMatchObject({ scoreToBeat: total, players: 1, seed: null });
  expect(open.closesAt).toBe("2027-03-04T00:00:00.000Z");
  expect(Math.round(open.secondsLeft / 3600)).toBe(12);
  expect((await visitor.ask(BOARD)).nodes).toEqual([{ ...entry, gameId: null }]);
  expect(await visitor.ask(P.LOOK, game)).toBeNull();
  expect((await player.refused(P.RE_PLAY, P.at(game))).code).toBe("FORBIDDEN");
  expect((await player.ask(MINE)).player.statistics.variants).toEqual([]);
  expect(await visitor.ask(DAILY, { date: "2027-03-04" })).toBeNull();

  site.setTime("2027-03-04T00:00:00Z");
  const closed = await visitor.ask(DAILY, { date: "2027-03-03" });
  expect(createHash("sha256").update(closed.seed, "hex").digest("hex")).toBe(game.seedHash);
  expect(await visitor.ask(P.LOOK, game)).toMatchObject({ seed: closed.seed });
  expect((await visitor.ask(BOARD, { on: "2027-03-03" })).nodes).toEqual([
    { ...entry, gameId: game.id },
  ]);
  expect(await player.ask(MINE)).toMatchObject({
    streak: { current: 1, best: 1 },
    player: { statistics: { variants: [{ games: 1, best: total }] } },
  });
  expect(await visitor.ask(DAILY)).toMatchObject({
    date: "2027-03-04",
    scoreToBeat: null,
    seed: null,
  });
  expect((await visitor.ask("{ pastDailies { nodes { date } } }")).nodes).toEqual([
    { date: "2027-03-03" },
  ]);
});

test("finished after midnight, it pays 5 pips on that day and counts for nothing else", async () => {
  const player = await P.signUp(site.visitor());
  const begun = await P.playOn(player, await player.ask(P.START_DAILY), 47);
  site.setTime("2027-03-04T00:00:01Z");
  expect((await player.ask(P.LOOK, begun)).seed).not.toBeNull();
  await P.playOn(player, begun);
  await site.settled();

  expect(await player.ask(MINE)).toEqual({
    streak: { current: 0, best: 0 },
    pips: { activity: { nodes: [{ day: "2027-03-04", cause: "DAILY_FINISH", amount: 5 }] } },
    player: { statistics: { variants: [] } },
  });
  for (const on of ["2027-03-03", "2027-03-04"])
    expect((await player.ask(BOARD, { on })).nodes).toEqual([]);
  expect(await site.visitor().ask(P.LOOK, begun)).toBeNull();
  expect((await player.ask(P.START_DAILY)).mySeat.move).toBe(0);
});
