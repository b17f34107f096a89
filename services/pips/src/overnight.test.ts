import { randomUUID } from "node:crypto";
import { createLog, openDependencies } from "@tixy/service-kit";
import { eventually, newDatabase, query } from "@tixy/testing";
import { PLAYERS_PER_BATCH } from "./batches.ts";
import { correctPips } from "./correction.ts";
import { daysDue, lastSettledDay, recordClosing } from "./days.ts";
import { runOvernight } from "./overnight.ts";
import { recordGame } from "./results.ts";
import { pips } from "./service.ts";

// A day of several batches. The season's test holds small days against a model of every rule.

const DAY = "2027-03-03";
const NOON = new Date(`${DAY}T12:00Z`);
/** By id, which is the order of the batches. Each has beaten all those before. */
const PLAYERS = Array.from({ length: 2 * PLAYERS_PER_BATCH + 10 }, () => randomUUID()).sort();

let DATABASE_URL;
let dependencies;
let db;

const sql = (text, ...values) => query(DATABASE_URL, text, values);

function finish(playerId, mode, total) {
  const seat = { seat: 0, playerId, total, tixys: 0, diceRolled: 240, finishedAt: NOON };
  const game = { gameId: randomUUID(), variant: "TIXY", mode, originalTotal: null, voided: false };
  const seats = [{ ...seat, forfeited: false }];
  const data = { ...game, startedAt: NOON, gameFinishedAt: NOON, seats };
  return recordGame(db, { data, version: 1 }, NOON);
}

/** Each player's total in pips, as the events have told it last. */
async function announced() {
  const events = await sql("select value::json from pips.outbox order by position");
  const told = events.flatMap(({ value }) => value.data.players);
  const latest = new Map(told.map(({ playerId, byMonth }) => [playerId, byMonth["2027-03"] / 2]));
  return PLAYERS.map((id) => latest.get(id));
}

beforeAll(async () => {
  DATABASE_URL = await newDatabase();
  const platform = { environment: { DATABASE_URL }, log: createLog("silent"), clock: () => NOON };
  dependencies = await openDependencies(pips, platform);
  ({ db } = dependencies);
  for (const [index, id] of PLAYERS.entries()) await finish(id, "DAILY", index);
  await recordClosing(db, { data: { day: DAY, results: PLAYERS.length } });
});
afterAll(() => db?.destroy());

test("a run holds up no game, and one that is cut short is completed by the next", async () => {
  const WAITING = `from pg_stat_activity
    where datname = current_database() and wait_event_type = 'Lock'`;
  /** Does something while a run is stuck at its last batch, then gives the run's outcome. */
  async function duringRun(meanwhile) {
    const last = await db.startTransaction().execute();
    await last.selectFrom("standings").where("playerId", "=", PLAYERS.at(-1)).forUpdate().execute();
    const run = runOvernight(dependencies).catch((error) => error);
    await eventually(async () => expect(await sql(`select ${WAITING}`)).toHaveLength(1));
    await meanwhile();
    await last.rollback().execute();
    return run;
  }

  const cut = await duringRun(() => sql(`select pg_terminate_backend(pid, 60000) ${WAITING}`));
  expect(cut).toBeInstanceOf(Error);
  expect(await sql("select from pips.ledger where cause = 'DAILY_BEATEN'")).toHaveLength(
    2 * PLAYERS_PER_BATCH - 1,
  );

  // A late result for the very day, of a player whom the run has paid already.
  expect(await duringRun(() => finish(PLAYERS[1], "DAILY", 2000))).toBeUndefined();
  expect(await daysDue(db)).toMatchObject([{ day: DAY }]);
  expect((await announced()).slice(2)).toEqual(PLAYERS.map((_, index) => 5 + index).slice(2));

  await runOvernight(dependencies);
  expect(await daysDue(db)).toEqual([]);
  const [first, , ...overtaken] = PLAYERS.map((_, index) => 5 + Math.max(0, index - 1));
  expect(await announced()).toEqual([first, 10 + PLAYERS.length - 1, ...overtaken]);
});

test("a correction dated before a new site's first day holds up no day, and is settled", async () => {
  const environment = { DATABASE_URL: await newDatabase() };
  const site = await openDependencies(pips, { ...dependencies, environment });
  const [playerId] = PLAYERS;
  try {
    await correctPips(site, { id: "1", playerId, pips: 3, reason: "Owed", day: "2027-02-01" });
    await recordClosing(site.db, { data: { day: "2027-03-02", results: 0 } });
    await runOvernight(site);
    expect(await lastSettledDay(site.db)).toBe("2027-03-02");
    await runOvernight(site);
    expect(await site.db.selectFrom("badges").select(["playerId", "month"]).execute()).toEqual([
      { playerId, month: "2027-02" },
    ]);
  } finally {
    await site.db.destroy();
  }
});
