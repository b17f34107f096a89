import { readdir, readFile } from "node:fs/promises";
import { type Kysely, sql } from "kysely";
import pg from "pg";

/** Folders of SQL files, each under the table that notes which of its files have been applied. */
export type MigrationFolders = Record<string, URL>;

/** Runs statements in one open transaction. */
type Run = (text: string) => Promise<{ rows: unknown[] }>;

export async function migrationsIn(folder: URL): Promise<string[]> {
  const files = (await readdir(folder)).filter((file) => file.endsWith(".sql"));
  return files.map((file) => file.replace(/\.sql$/, "")).sort();
}

/**
 * Applies the migrations that the schema lacks, or with `only` those of them that it lists. It works
 * in the caller's transaction, because a restore must migrate and load all or nothing.
 */
export async function migrateWithin(
  run: Run,
  schema: string,
  folders: MigrationFolders,
  only?: Record<string, readonly string[]>,
): Promise<void> {
  // A limit that is meant for requests must not cut off a migration, or the wait for another's.
  await run("set local statement_timeout = 0; set local lock_timeout = 0");
  await run(`select pg_advisory_xact_lock(hashtextextended('schema ${schema}', 0))`);
  await run(`create schema if not exists ${schema}; set local search_path to ${schema}`);

  for (const [table, folder] of Object.entries(folders)) {
    await run(`create table if not exists ${table} (name text primary key, timestamp text)`);
    const { rows } = await run(`select name from ${table} order by name`);
    const applied = (rows as { name: string }[]).map(({ name }) => name);
    const known = await migrationsIn(folder);
    const later = applied.find((name) => !known.includes(name));
    if (later) {
      throw new Error(
        `The database has been upgraded by a later release of Tixy (${schema} has ${later}). ` +
          "Run that release, or restore a backup from before the upgrade.",
      );
    }
    for (const name of only ? (only[table] ?? []) : known) {
      if (applied.includes(name)) continue;
      await run(await readFile(new URL(`${name}.sql`, folder), "utf8")).catch((cause: Error) => {
        throw new Error(`The migration ${name} of ${schema} failed: ${cause.message}`, { cause });
      });
      await run(`insert into ${table} values (${pg.escapeLiteral(name)}, now())`);
    }
  }
}

/** Brings a schema up to date, wholly or not at all. Replicas may do this together. */
export function migrate<Tables>(db: Kysely<Tables>, schema: string, folders: MigrationFolders) {
  return db
    .transaction()
    .execute((trx) => migrateWithin((text) => sql.raw(text).execute(trx), schema, folders));
}
