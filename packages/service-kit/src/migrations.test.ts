import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { newDatabase, query } from "@tixy/testing";
import { openDatabase } from "./database.ts";
import { createLog } from "./log.ts";
import { migrate } from "./migrations.ts";

const FIRST = { "0001-stock": "create table stock (dice int); insert into stock values (5)" };
const SECOND = { ...FIRST, "0002-more": "select pg_sleep(0.3); update stock set dice = dice + 1" };

/** Starts a release that has these migrations. */
async function start(url, migrations) {
  const folder = mkdtempSync(join(tmpdir(), "tixy-test-"));
  for (const [name, text] of Object.entries(migrations)) {
    writeFileSync(join(folder, `${name}.sql`), text);
  }
  const db = openDatabase(url, "shop", createLog("silent"));
  await migrate(db, "shop", { migrations: pathToFileURL(`${folder}/`) }).finally(() => {
    rmSync(folder, { recursive: true });
    return db.destroy();
  });
}

const stock = (url) => query(url, "table shop.stock");

test("replicas that start together migrate once, however long that makes them wait", async () => {
  const url = await newDatabase();
  const impatient = new URL(url);
  impatient.searchParams.set("options", "-clock_timeout=1");
  await Promise.all([1, 2, 3, 4].map(() => start(impatient.href, SECOND)));
  expect(await stock(url)).toEqual([{ dice: 6 }]);
});

test("an older release refuses a database that a later one has upgraded", async () => {
  const url = await newDatabase();
  await start(url, SECOND);
  await expect(start(url, FIRST)).rejects.toThrow(
    "The database has been upgraded by a later release of Tixy (shop has 0002-more).",
  );
});

test("an upgrade that fails leaves the schema to the release before it", async () => {
  const url = await newDatabase();
  await start(url, FIRST);
  await expect(start(url, { ...SECOND, "0003-wrong": "table nothing" })).rejects.toThrow(
    'The migration 0003-wrong of shop failed: relation "nothing" does not exist',
  );
  await start(url, FIRST);
  expect(await stock(url)).toEqual([{ dice: 5 }]);
});
