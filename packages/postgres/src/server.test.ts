import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import { openPostgres } from "./server.ts";

let parent;
let folder;
beforeEach(() => {
  // Closed to all but its owner, so as root this is also the test of an unreachable folder.
  parent = mkdtempSync(join(tmpdir(), "tixy-test-"));
  folder = join(parent, "a folder with spaces, accents (é) and a long name ".repeat(3));
});
afterEach(() => rmSync(parent, { recursive: true }));

async function ask(url, text) {
  const client = new pg.Client(url).on("error", () => {});
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows;
}

describe.each([
  ["the best at hand", {}],
  ["the bundled binaries", { installed: [] }],
])("with %s", (_, options) => {
  test("it is durable, in UTF-8, closed to others, and keeps its data", async () => {
    const first = await openPostgres(folder, options);
    const settings = ["fsync", "synchronous_commit", "server_encoding", "listen_addresses"];
    const [values] = await ask(
      first.url,
      `select array[${settings.map((name) => `current_setting('${name}')`)}] as all`,
    );
    expect(values.all).toEqual(["on", "on", "UTF8", ""]);
    const sockets = new URL(first.url).searchParams.get("host");
    expect([folder, sockets].map((path) => statSync(path).mode & 0o777)).toEqual([0o700, 0o700]);
    const guess = first.url.replace(/:\w+@/, ":guess@");
    await expect(ask(guess, "select")).rejects.toThrow("password authentication failed");
    await ask(first.url, "create table kept as select '骰子' as word");
    await first.close();
    await expect(ask(first.url, "select")).rejects.toThrow("ENOENT");

    const second = await openPostgres(folder, options);
    expect(await ask(second.url, "table kept")).toEqual([{ word: "骰子" }]);
    await second.close();
  });
});

test("of two that open a new folder at once, one owns it, and the other cannot stop it", async () => {
  const both = await Promise.all([openPostgres(folder), openPostgres(folder)]);
  const [guest, owner] = both.toSorted((a, b) => a.owned - b.owned);
  expect([guest.owned, owner.owned]).toEqual([false, true]);
  await guest.close();
  expect(await ask(guest.url, "select 1 as up")).toEqual([{ up: 1 }]);
  await owner.close();
});

test("its owner brings a killed server back, at the same address", async () => {
  const postgres = await openPostgres(folder);
  await ask(postgres.url, "create table kept as select 1 as one");
  const pid = Number.parseInt(readFileSync(join(folder, "data/postmaster.pid"), "utf8"), 10);
  process.kill(pid, "SIGKILL");
  let rows;
  while (!rows) rows = await sleep(100).then(() => ask(postgres.url, "table kept").catch(() => {}));
  expect(rows).toEqual([{ one: 1 }]);
  await postgres.close();
});

test("data stays with the major version that made it", async () => {
  await (await openPostgres(folder)).close();
  writeFileSync(join(folder, "data/PG_VERSION"), "99\n");
  await expect(openPostgres(folder)).rejects.toThrow("made by PostgreSQL 99");
});
