import { READERS } from "@tixy/service-kit";
import { act, action, makeOperator, printed } from "../operator.testkit.ts";
import * as P from "../player.testkit.ts";
import { startTestSite } from "../site.testkit.ts";
import * as T from "../table.testkit.ts";

const DERIVED = {
  game: ["players"],
  leaderboard: ["players", "results", "entries", "counts"],
  "daily-challenge": ["attempts"],
  pips: ["results"],
  social: ["results", "rivals"],
  coach: ["grades"],
};
const SPOILT = {
  "leaderboard.entries": "score = 9999",
  "leaderboard.counts": "entries = 9999",
  "social.rivals": "wins = 9999",
  "coach.grades": "seat_id = seat_id || '0'",
};
const RECORDS = ["pips.ledger", "pips.badges", "pips.standings"];

let site;
let operator;
let voided;
let players;

/** Of a deleted player, all that counts is that they are known to be, and have no name. */
const ROW = `case when to_jsonb(row) @> '{"deleted": true, "name": null}'
  then to_jsonb(row) -> 'id' else to_jsonb(row) end`;
const rowsOf = async (table) =>
  (await site.sql(`select ${ROW} as row from ${table} as row order by 1`)).map(({ row }) => row);
const tablesOf = (service) =>
  DERIVED[service].map((table) => `${service.replace("-", "_")}.${table}`);
const contentsOf = (tables) => Promise.all(tables.map(rowsOf));

beforeAll(async () => {
  site = await startTestSite({ time: "2025-03-31T10:00Z" });
  await site.runJobs();
  players = await T.accounts(site, 3);
  const [first, second, leaver] = players;
  operator = await makeOperator(site, first);
  [, voided] = await Promise.all(players.map(P.playDaily));
  await T.playToEnd([first, second], await T.sitDown([first, second], { variant: "KIDS_YATZY" }));
  await Promise.all(players.map((player) => P.playGame(player, "KIDS_YATZY")));
  await second.ask("mutation { setSharing(sharing: false) { id } }");
  await act(operator, "voidGame", { game: ` ${site.url}/games/${voided.id}/moves ` });
  await leaver.ask(`mutation { deleteAccount(password: "${P.PASSWORD}") }`);
  await site.settled();
});
afterAll(() => site.stop());

test("the overnight job settles a day whose result was lost on its way", async () => {
  await site.sql("delete from pips.results where game_id = $1", [voided.id]);
  await site.sql("update pips.days set received = received - 1 where day = '2025-03-31'");
  site.setTime("2025-04-01T00:01Z");
  await site.runJobs();
  const NIGHTS =
    "{ ops { nights { settledThrough waiting { day expected received } runs { lastDay } } } }";
  expect((await operator.ask(NIGHTS)).nights).toMatchObject({
    settledThrough: "2025-03-30",
    waiting: [{ day: "2025-03-31", expected: 3, received: 2 }],
  });

  expect((await act(operator, "runOvernight")).outcome).toBe(
    "The days are settled through 2025-03-31.",
  );
  expect((await operator.ask(NIGHTS)).nights).toEqual({
    settledThrough: "2025-03-31",
    waiting: [],
    runs: [{ lastDay: "2025-03-31" }, { lastDay: "2025-03-30" }],
  });
  await site.settled();
});

test("a day's top results hold voided games and former players too", async () => {
  const { topResults } = await operator.ask(`{ ops { topResults(day: "2025-03-31", mode: "DAILY") {
    gameId total voided player { name }
  } } }`);
  expect(topResults).toHaveLength(3);
  expect(topResults.filter((result) => result.voided)).toMatchObject([
    { gameId: voided.id, total: voided.mySeat.total, player: { name: players[1].name } },
  ]);
  expect(topResults.map(({ player }) => player.name)).toContain("Former player");
});

test.each(READERS)("%s is rebuilt as it was, with no event left to read", async (service) => {
  const tables = tablesOf(service);
  const before = await contentsOf([...tables, ...RECORDS]);
  for (const rows of before) expect(rows).not.toHaveLength(0);
  await site.sql("delete from event_log.messages");
  // Wrong rows, which a mere repeat of the events would leave as they are.
  for (const table of tables)
    await site.sql(`update ${table} set ${SPOILT[table] ?? "version = 9999"}`);

  const { done, total } = await act(operator, "rebuildService", { service });
  expect([done, done > 0]).toEqual([total, true]);
  await site.runJobs();
  expect(await contentsOf([...tables, ...RECORDS])).toEqual(before);
});

test("no day is settled from half of its results", async () => {
  const before = await contentsOf(RECORDS);
  // Lets the rebuild empty the results, and stops it before the first of them is back.
  const release = await site.hold("lock table pips.deleted_players");
  const rebuilding = act(operator, "rebuildService", { service: "pips" });
  await site.untilWaiting(1);
  expect(await rowsOf("pips.results")).toEqual([]);
  expect((await operator.refused(action("rebuildService", { service: "pips" }))).message).toContain(
    "already",
  );
  await site.sql("update pips.days set changes = changes + 1");
  await site.runJobsOf("pips");
  await release();
  await rebuilding;
  await site.runJobs();
  expect(await contentsOf(RECORDS)).toEqual(before);
});

test("a command rebuilds lost boards in several steps, and shows its progress", async () => {
  const BOARDS = `{
    daily: board(kind: DAILY, on: "2025-03-31") { ...Page }
    pips: board(kind: PIPS, period: ALL_TIME) { ...Page }
    kids: board(kind: FREE_PLAY, variant: KIDS_YATZY, period: ALL_TIME) { ...Page }
  } fragment Page on BoardPage { totalCount nodes { rank score player { name } } }`;
  const before = (await operator.send(BOARDS)).data;
  expect([before.daily.totalCount, before.kids.totalCount]).toEqual([1, 1]);
  await site.sql(`
    insert into accounts.players (id, name, name_key, email, email_key, password_hash, created_at)
    select gen_random_uuid(), n, n, n, n, '', now() from generate_series(1, 130) as n;
    truncate leaderboard.players, leaderboard.entries, leaderboard.counts cascade`);

  const output = await printed(site.tixy("rebuild-service", "leaderboard", "--reason", "Lost"));
  expect(output).toMatch(/\d+ of 1[3-9]\d steps \(\d+ %\)\n.*The tables are rebuilt/s);
  expect((await operator.send(BOARDS)).data).toEqual(before);
  expect(await rowsOf("leaderboard.players")).toHaveLength(133);
});
