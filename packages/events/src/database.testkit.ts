import { readdirSync, readFileSync } from "node:fs";
import { newDatabase, query } from "@tixy/testing";
import { Kysely, PostgresDialect } from "kysely";
import pg from "pg";
import { pino } from "pino";

export const log = pino({ level: "silent" });

export const connect = (url) =>
  new Kysely({ dialect: new PostgresDialect({ pool: new pg.Pool({ connectionString: url }) }) });

/** The address of a new database with the tables of one migrations folder. */
export async function databaseWith(migrations) {
  const url = await newDatabase();
  for (const file of readdirSync(migrations).sort()) {
    await query(url, readFileSync(new URL(file, migrations), "utf8"));
  }
  return url;
}
