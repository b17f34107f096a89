import "./chance.testkit.ts";
import { streak } from "./model-boards.testkit.ts";
import { runOnTwoReplicas } from "./replicas.testkit.ts";
import { plain, spoiler, wasteful } from "./styles.testkit.ts";

// Imported late, so that the site gets the generator that chance.testkit.ts has put in place.
const { DAYS, FIRST_DAY, openSeason } = await import("./season.testkit.ts");
const { compareAll, compared, compareGameBoards, modelBoard } = await import(
  "./compare.testkit.ts"
);

// One season, told in order: each test goes on from the one before. The `compare` calls hold the
// site against the model, and the assertions beside them make sure that the case really came up.

// A chapter plays up to a week of games, which takes a while on a busy computer.
import.meta.jest.setTimeout(600_000);

let season;
let pips;

beforeAll(async () => {
  season = await openSeason();
  pips = season.pips;
  for (let number = 1; number < 30; number++) await season.join(number, { sharing: number !== 9 });
});
afterAll(() => season?.site.stop());

const player = (number) => season.players.find(({ name }) => name === `Player ${number}`);
const daily = (number, style) => ({
  player: player(number),
  mode: "DAILY",
  ...(style && { style }),
});
const freePlay = (number, style) => ({ ...daily(number, style), mode: "FREE_PLAY" });
const namesOn = (board) => modelBoard(season, board).map(({ player }) => player.name);
const linesFor = (game) => pips.ledger.filter(({ gameId }) => gameId === game.id);
const crowned = (month) => pips.crowned(month).map(({ id }) => id);
/** Equals go by name here, since ids differ from run to run. */
const january = () =>
  modelBoard(season, { kind: "PIPS", period: "MONTH", on: FIRST_DAY }).sort(
    (a, b) => a.rank - b.rank || a.player.name.localeCompare(b.player.name),
  );

test("level totals, and totals below zero, rank like any other", async () => {
  await season.goTo(FIRST_DAY);
  const [slow, first, second, last] = await season.play(
    ...[daily(3, wasteful), daily(4, plain), daily(5, plain), daily(6, spoiler)],
    ...[freePlay(6, spoiler), freePlay(7), freePlay(7), freePlay(9)],
  );
  expect([slow.total, second.total]).toEqual([first.total, first.total]);
  expect(last.total).toBeLessThan(0);
  expect(namesOn({ kind: "DAILY", on: FIRST_DAY })).toEqual([4, 5, 3, 6].map((n) => `Player ${n}`));
  await compareAll(season);
});

test("a guest signs up, and only a higher Re-Play wins its badge", async () => {
  await season.goTo("2025-01-04");
  const guest = { player: await season.newGuest(), mode: "FREE_PLAY" };
  const [before, after] = await season.begin(guest, guest);
  const asGuest = await season.finish(before);
  await season.join(30, { client: guest.player });
  expect(linesFor(asGuest)).toEqual([]);
  expect(linesFor(await season.finish(after))).not.toEqual([]);

  const [poor, fair] = await season.play(freePlay(10, spoiler), freePlay(11, plain));
  const [, same] = await season.play(
    { ...freePlay(10), mode: "RE_PLAY", original: poor },
    { ...freePlay(11, plain), mode: "RE_PLAY", original: fair },
  );
  expect(same.total).toBe(fair.total);
  expect([10, 11].map((number) => pips.badges(player(number).id))).toEqual([
    ["RE_PLAY_WINNER"],
    [],
  ]);
  await compareAll(season);
});

test("a Daily is finished after midnight, and Free Play after more than 24 hours", async () => {
  await season.goTo("2025-01-07");
  const [attempt, savedUp] = await season.begin(daily(12), freePlay(13));
  await season.play(daily(1), daily(2));
  await season.nextDay();
  const late = await season.finish(attempt);
  await season.play(daily(12), daily(14), freePlay(14), freePlay(15, spoiler));
  const saved = await season.finish(savedUp);
  await season.nextDay();
  expect(linesFor(late)).toMatchObject([{ day: "2025-01-08", amount: 5 }]);
  expect(namesOn({ kind: "DAILY", on: "2025-01-07" })).not.toContain("Player 12");
  expect(linesFor(saved)[0]).toMatchObject({ day: "2025-01-08", amount: 1 });
  expect(namesOn({ kind: "FREE_PLAY", on: "2025-01-08" })).toEqual(["Player 14", "Player 15"]);
  await compareAll(season);
});

test("lifetime badges come the moment the live sum reaches them, and stay", async () => {
  await season.goTo("2025-01-11");
  const carryOver = (number, to) => {
    const amount = to - pips.total(player(number).id);
    return season.correct(player(number), amount, "2024-12-31", "Carried over");
  };
  await Promise.all([carryOver(16, 1199), carryOver(17, 1495)]);
  await season.run();
  expect(pips.badges(player(16).id)).toEqual([]);
  await season.play(freePlay(16), daily(17));
  expect(pips.badges(player(16).id)).toEqual(["PIPS_1200"]);
  await compareAll(season);

  await season.correct(player(17), -2000, season.today, "Taken back");
  await season.nextDay();
  expect(pips.total(player(17).id)).toBeLessThan(0);
  expect(pips.badges(player(17).id).filter((badge) => badge.startsWith("PIPS"))).toHaveLength(4);
  await compareAll(season);
});

test("the site catches up after three days switched off", async () => {
  await season.goTo("2025-01-16");
  await season.play(...season.plansForToday());
  await season.switchOffUntil("2025-01-20");
  await season.run();
  const overnight = pips.ledger.filter(({ cause }) => cause === "DAILY_BEATEN");
  expect(overnight.at(-1).day).toBe("2025-01-16");
  await compareAll(season, FIRST_DAY);
});

test("a run happens on two replicas at once, and then again", async () => {
  await season.play(...season.plansForToday());
  await runOnTwoReplicas(season);
  await season.run();
  await season.run();
  await compareAll(season);
});

test.each([
  ["one late result, and so does the day after it", "2025-01-22", 1],
  ["results that all come after its day.closed", "2025-01-25", 4],
])("a day waits for %s", async (_, day, count) => {
  await season.goTo(day);
  const games = await season.begin(daily(18), daily(19), freePlay(20), freePlay(21));
  const late = [];
  for (const game of games.slice(0, count)) {
    await season.post.delay(game.id);
    late.push(await season.end(game));
  }
  for (const game of games.slice(count)) await season.finish(game);
  season.passMidnight();
  await season.play(daily(18), daily(1));
  season.passMidnight();
  await season.site.runJobs();
  await compareAll(season);

  expect(await season.post.deliverDelayed()).toBe(count);
  late.forEach(season.note);
  await season.run();
  await compareAll(season);
});

test("sharing is turned off and on", async () => {
  const records = { kind: "TIXY_BOARDS", period: "ALL_TIME", on: season.today };
  for (const sharing of [false, true]) {
    await player(7).ask(`mutation { setSharing(sharing: ${sharing}) { id } }`);
    season.accountOf(player(7)).sharing = sharing;
    await season.play(freePlay(7), ...(sharing ? [] : [daily(7)]));
    expect(namesOn(records).includes("Player 7")).toBe(sharing);
    await compareAll(season, season.today);
  }
});

test("the month's last overnight award makes a tie for the crown", async () => {
  await season.goTo("2025-01-31");
  const [leader, next] = january().filter(({ player }) => player.name !== "Player 22");
  const rival = season.players.find(({ id }) => id === next.player.id);
  // The rival is left six short: five for finishing, and one for beating Player 22.
  await season.correct(rival, leader.score - next.score - 6, season.today, "A recount");
  await season.play({ player: rival, mode: "DAILY" }, daily(22, spoiler));
  await compareAll(season);
  await season.nextDay();
  expect(crowned("2025-01").sort()).toEqual([leader.player.id, rival.id].sort());
  expect(
    january()
      .map(({ rank }) => rank)
      .slice(0, 3),
  ).toEqual([1, 1, 3]);
  await compareAll(season);
});

test("an operator's correction moves the crown", async () => {
  await season.goTo("2025-02-03");
  const [leader, , third] = january();
  await season.correct(third.player, leader.score - third.score + 0.5, "2025-01-15", "A lost game");
  await season.run();
  expect(crowned("2025-01")).toEqual([third.player.id]);
  await compareAll(season);
});

test("games are voided in first place and in the middle, also beside a deleted account", async () => {
  const day = season.today;
  await season.play(
    ...[23, 24, 25, 26, 27].map((number) => daily(number)),
    ...[23, 24, 24, 25].map((number) => freePlay(number)),
  );
  await season.nextDay();
  await season.deleteAccount(player(25));
  await compareAll(season);

  const gameOf = ({ gameId }) => season.record.games.find(({ id }) => id === gameId);
  const board = modelBoard(season, { kind: "DAILY", on: day });
  const [record] = modelBoard(season, { kind: "FREE_PLAY", period: "ALL_TIME", on: day });
  const [unsettled] = await season.play(daily(28), daily(29));
  expect(board).toHaveLength(4);
  await Promise.all([...[board[0], board[2], record].map(gameOf), unsettled].map(season.voidGame));
  await compareGameBoards(season, day);
  await season.run();
  const corrected = pips.ledger.filter((line) => line.day === day && line.cause === "CORRECTION");
  expect(corrected.map(({ playerId }) => playerId)).toContain(board[1].player.id);
  await compareAll(season);
});

test("a crown does not pass on when its holder's account is deleted", async () => {
  const [holder, next] = january();
  await season.deleteAccount(season.players.find(({ id }) => id === holder.player.id));
  await season.correct(next.player, -0.5, "2025-01-15", "A second recount");
  await season.run();
  expect(crowned("2025-01")).toEqual([holder.player.id]);
  await compareAll(season);
});

test("at the season's end everything agrees, also after every event has come again", async () => {
  await season.goTo(DAYS.at(-1));
  await season.play(...season.plansForToday());
  await compareAll(season);
  expect(await season.post.repeatAll()).toBeGreaterThan(season.record.games.length);
  await season.nextDay();
  await compareAll(season, FIRST_DAY);

  const { accounts, games } = season.record;
  expect(new Set(games.map(({ playerId }) => playerId)).size).toBe(30);
  expect(pips.ledger.filter(({ cause }) => cause === "LUCKY_DIE").length).toBeGreaterThan(10);
  expect(games.some(({ tixys }) => tixys > 0)).toBe(true);
  expect(accounts.some(({ id }) => streak(season.record, id, season.today).best > 3)).toBe(true);
  expect(Math.min(compared.lines, compared.entries)).toBeGreaterThan(3000);
});
