import {
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { eventually, newDatabase, query } from "@tixy/testing";
import * as P from "./player.testkit.ts";
import { runTixy, startTestSite } from "./site.testkit.ts";
import * as T from "./table.testkit.ts";

const SUMMARY = `{
  me { id player { lifetimePips badges { kind } } }
  free: board(kind: FREE_PLAY, variant: YATZY) { nodes { gameId score player { name } } }
  pips: board(kind: PIPS) { nodes { score player { name } } }
}`;
const summaryOf = async (player) => {
  const { data, errors } = await player.send(SUMMARY);
  expect(errors).toBeUndefined();
  return data;
};

/** What belongs to one running site, and is not meant to travel. */
const LOCAL = "^(outbox|subscription|presence|(event_)?migrations)$";

/** Every row of every service, read in a way that shares nothing with the backup's. */
async function rowsIn(url) {
  const tables = await query(
    url,
    `select schemaname || '.' || tablename as name from pg_tables
     where schemaname !~ '^(pg_|information_schema|event_log)' and tablename !~ $1`,
    [LOCAL],
  );
  const selects = tables.map(({ name }) => `select '${name} ' || t::text as row from ${name} as t`);
  const rows = selects.length > 0 ? await query(url, selects.join(" union all ")) : [];
  return rows.map(({ row }) => row).sort();
}

async function tixy(args, settings) {
  const command = runTixy(args, settings);
  return { status: await command.exit, said: command.output() };
}

const folder = mkdtempSync(join(tmpdir(), "tixy-test-"));
const file = join(folder, "my site.backup");
let old;
let then;

beforeAll(async () => {
  old = await startTestSite({ time: "2030-03-09T12:00:00Z" });
  const [first, second] = await T.accounts(old, 2);
  const games = [await P.playGame(first), await P.playDaily(first), await P.playGame(second)];
  const table = await T.sitDown([first, second]);
  await first.ask(T.SAY, { ...table, text: 'tab\there \\N "骰" 🎲' });
  old.setTime("2030-03-10T12:00:00Z");
  await old.runJobs();
  const running = await P.playOn(first, await first.ask(P.START), 3);
  then = { first, second, games, table, running, summary: await summaryOf(first) };
  then.rows = await rowsIn(old.databaseUrl);
  expect(await tixy(["backup", file], { DATABASE_URL: old.databaseUrl })).toEqual({
    status: 0,
    said: expect.stringMatching(/^Saved \d+ rows and 0 unread events\.\n$/),
  });
});

afterAll(async () => {
  await old.stop();
  rmSync(folder, { recursive: true });
});

/** A copy of the backup with its records changed. */
function rewritten(name, change) {
  const records = gunzipSync(readFileSync(file)).toString().trim().split("\n").map(JSON.parse);
  const lines = change(records).map((record) => `${JSON.stringify(record)}\n`);
  writeFileSync(join(folder, name), gzipSync(lines.join("")));
  return join(folder, name);
}

test("a running, empty site gets every game, pip and board, and the games go on", async () => {
  const site = await startTestSite({ time: old.now() });
  try {
    await site.runJobs();
    expect((await tixy(["restore", file], { DATABASE_URL: site.databaseUrl })).status).toBe(0);
    expect(await rowsIn(site.databaseUrl)).toEqual(then.rows);

    const [first, second] = [then.first, then.second].map(({ cookie }) => site.visitor(cookie));
    expect(then.summary.me.player.lifetimePips).toBeGreaterThan(0);
    expect(then.summary.free.nodes).toHaveLength(2);
    expect(then.summary.pips.nodes).not.toEqual([]);
    expect(await summaryOf(first)).toEqual(then.summary);
    expect(await first.ask(P.LOOK, then.games[0])).toEqual(then.games[0]);
    expect(await first.ask(P.LOOK, then.running)).toEqual(then.running);

    expect((await P.playOn(first, then.running)).finished).toBe(true);
    await second.ask(T.SAY, { ...then.table, text: "Ids go on where they were" });
    await T.playToEnd([first, second], then.table);
    site.setTime("2030-03-11T12:00:00Z");
    await site.runJobs();
    expect((await summaryOf(first)).me.player.lifetimePips).toBeGreaterThan(
      then.summary.me.player.lifetimePips,
    );
    const reading = "select consumer_group, topics from leaderboard.subscription";
    expect(await site.sql(reading)).toEqual(await old.sql(reading));
  } finally {
    await site.stop();
  }
});

test("the file is its owner's alone, and is never written over", async () => {
  expect(statSync(file).mode & 0o777).toBe(0o600);
  const before = readFileSync(file);
  const again = await tixy(["backup", file], { DATABASE_URL: old.databaseUrl });
  expect(again).toEqual({ status: 1, said: `${file} exists already. Name a new file.\n` });
  expect(readFileSync(file)).toEqual(before);

  const nothing = await tixy(["backup", `${file}.2`], { DATABASE_URL: await newDatabase() });
  expect(nothing).toEqual({ status: 1, said: "There is no site in this database.\n" });
  expect(readdirSync(folder).filter((name) => name.includes(".backup.2"))).toEqual([]);
});

test("a site that is in use is refused", async () => {
  const { status, said } = await tixy(["restore", file], { DATABASE_URL: old.databaseUrl });
  expect([status, said]).toEqual([1, expect.stringContaining("This site is not empty")]);
  expect(await rowsIn(old.databaseUrl)).toEqual(then.rows);
});

test("a file that is cut short, damaged, foreign or from a later release changes nothing", async () => {
  const whole = readFileSync(file);
  const saved = (name, bytes) => {
    writeFileSync(join(folder, name), bytes);
    return join(folder, name);
  };
  const flipped = (at) => Buffer.from(whole.with(at, whole.at(at) ^ 1));
  const later = ([header, ...rest]) => {
    header.schemas.game.migrations.push("9999-later");
    return [header, ...rest];
  };
  const orphaned = (records) => records.filter(({ table }) => table !== "games");
  const DATABASE_URL = await newDatabase();
  for (const [path, reason] of [
    [saved("short", whole.subarray(0, -3)), "damaged or incomplete"],
    [saved("flipped", flipped(whole.length >> 1)), "damaged or incomplete"],
    [rewritten("endless", (records) => records.slice(0, -1)), "damaged or incomplete"],
    [rewritten("orphaned", orphaned), "violates foreign key"],
    [saved("foreign", "name,score\n"), "not a file from tixy backup"],
    [rewritten("later", later), "later release of Tixy (it has 9999-later of game)"],
  ]) {
    const { status, said } = await tixy(["restore", path], { DATABASE_URL });
    expect([path, status, said]).toEqual([path, 1, expect.stringContaining(reason)]);
    expect(await query(DATABASE_URL, "select from pg_namespace where nspname = 'game'")).toEqual(
      [],
    );
  }
});

test("a backup from before a service existed is migrated on, in a new data folder", async () => {
  const earlier = rewritten("earlier", ([{ schemas, ...header }, ...rest]) => [
    { ...header, schemas: { ...schemas, social: undefined } },
    ...rest.filter(({ schema }) => schema !== "social"),
  ]);
  const DATA_DIR = join(folder, "data");
  expect((await tixy(["restore", earlier], { DATA_DIR })).status).toBe(0);
  expect(existsSync(join(DATA_DIR, "postgres/data/postmaster.pid"))).toBe(false);
  expect((await tixy(["backup", join(folder, "again")], { DATA_DIR })).status).toBe(0);
  const again = gunzipSync(readFileSync(join(folder, "again"))).toString();
  expect(JSON.parse(again.split("\n")[0]).schemas.social.migrations).toContain("0001-tables");
  expect(again).toContain(then.running.id);
});

test("a table that no code knows of is saved, as it stood at the instant of all others", async () => {
  await old.sql(`
    create table accounts.counter as select 0 as n;
    create table social.counter as select 0 as n;
  `);
  let counting = true;
  const counter = (async () => {
    while (counting)
      await old.sql("update accounts.counter set n = n + 1; update social.counter set n = n + 1");
  })();
  await tixy(["backup", join(folder, "busy")], { DATABASE_URL: old.databaseUrl });
  counting = false;
  await counter;
  await old.sql("drop table accounts.counter, social.counter");
  const lines = gunzipSync(readFileSync(join(folder, "busy")))
    .toString()
    .trim()
    .split("\n");
  const counts = lines.map(JSON.parse).filter(({ table }) => table === "counter");
  expect(counts.map(({ schema }) => schema)).toEqual(["accounts", "social"]);
  expect(counts[1].rows).toEqual(counts[0].rows);
});

test("events that were unread or still unpublished take effect after the restore", async () => {
  const lock = (name) => old.hold(`select pg_advisory_xact_lock(hashtextextended('${name}', 0))`);
  const [unread, unpublished] = await T.accounts(old, 2);
  await old.settled();
  const releases = [await lock("event log reader tixy.leaderboard")];
  const games = [await P.playGame(unread)];
  await eventually(async () => expect(await old.sql("table game.outbox")).toEqual([]));
  releases.push(await lock("outbox of game"));
  games.push(await P.playGame(unpublished));
  const saved = await tixy(["backup", join(folder, "behind")], { DATABASE_URL: old.databaseUrl });
  await Promise.all(releases.map((release) => release()));
  expect(saved.said).toContain("and 2 unread events");

  const DATABASE_URL = await newDatabase();
  expect((await tixy(["restore", join(folder, "behind")], { DATABASE_URL })).status).toBe(0);
  const site = await startTestSite({ time: old.now(), DATABASE_URL });
  try {
    await Promise.all([old.settled(), site.settled()]);
    for (const [n, player] of [unread, unpublished].entries()) {
      const summary = await summaryOf(site.visitor(player.cookie));
      expect(summary.free.nodes.map(({ gameId }) => gameId)).toContain(games[n].id);
      expect(summary).toEqual(await summaryOf(player));
    }
  } finally {
    await site.stop();
  }
});
