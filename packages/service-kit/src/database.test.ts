import { SERVICE_MIGRATIONS } from "@tixy/events";
import { newDatabase, query } from "@tixy/testing";
import { migrate, openDatabase } from "./database.ts";
import { createLog } from "./log.ts";

async function migrateOnce(url) {
  const db = openDatabase(url, "shop", createLog("silent"));
  await migrate(db, "shop", { migrations: SERVICE_MIGRATIONS }).finally(() => db.destroy());
}

test("replicas that start together migrate once, inside their own schema", async () => {
  const url = await newDatabase();
  const withOptions = new URL(url);
  withOptions.searchParams.set("options", "-cstatement_timeout=60000");
  await Promise.all([1, 2, 3, 4].map(() => migrateOnce(withOptions.href)));
  const tables = await query(url, "select schemaname from pg_tables where tablename = 'outbox'");
  expect(tables).toEqual([{ schemaname: "shop" }]);
});

test("a database from a later release is refused", async () => {
  const url = await newDatabase();
  await migrateOnce(url);
  await query(url, "insert into shop.migrations values ('9999-later', '2099-01-01')");
  await expect(migrateOnce(url)).rejects.toThrow(/cannot be migrated.*9999-later/);
});
