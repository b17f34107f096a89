import { CATALOGUE } from "@tixy/events";
import {
  type MigrationFolders,
  migrateWithin,
  migrationsIn,
  migrationsOf,
  schemaOf,
} from "@tixy/service-kit";
import type pg from "pg";
import { loadService, SERVICE_NAMES } from "../parts.ts";
import { holdsData, listOf, nameOf, serviceSchemas, type Table, tablesIn } from "./catalogue.ts";
import { type Backup, fromLaterRelease, type Header } from "./format.ts";

/** A site that has only been started holds a few days, which nobody would miss. */
const SIGNS_OF_USE = ["accounts.players", "game.games"];
const LOCK_TRIES = 100;
/** lock_not_available, deadlock_detected */
const CONTENTION = ["55P03", "40P01"];

type Release = Map<string, MigrationFolders>;

async function thisRelease(): Promise<Release> {
  const services = await Promise.all(SERVICE_NAMES.map(loadService));
  return new Map(services.map(({ name, root }) => [schemaOf(name), migrationsOf(root)]));
}

async function refuseLaterRelease({ schemas }: Header, release: Release): Promise<void> {
  for (const [schema, tables] of Object.entries(schemas)) {
    for (const [table, names] of Object.entries(tables)) {
      const folder = release.get(schema)?.[table];
      const known = folder ? await migrationsIn(folder) : [];
      const later = names.find((name) => !known.includes(name));
      if (later) throw fromLaterRelease(`${later} of ${schema}`);
    }
  }
}

async function refuseUsedSite(client: pg.Client, tables: readonly Table[]): Promise<void> {
  for (const { schema, table } of tables) {
    if (!SIGNS_OF_USE.includes(`${schema}.${table}`)) continue;
    if ((await client.query(`select from ${nameOf(schema, table)} limit 1`)).rowCount) {
      throw new Error(
        `This site is not empty: it has ${table}. Restore into a new DATA_DIR or a new database.`,
      );
    }
  }
}

/** Running services take the same tables in other orders, so this gives way and tries again. */
async function lockAll(client: pg.Client, tables: readonly Table[]): Promise<void> {
  await client.query("set local lock_timeout = '200ms'; savepoint unlocked");
  for (let tries = 1; ; tries++) {
    try {
      return void (await client.query(`lock ${listOf(tables)}`));
    } catch (error) {
      if (tries === LOCK_TRIES || !CONTENTION.includes(Object(error).code)) throw error;
      await client.query("rollback to unlocked");
    }
  }
}

/** Lets rows come in any order. The statements that it gives put the checks back, and run them. */
async function suspendChecks(client: pg.Client, schemas: string[], tables: Table[]) {
  const { rows: keys } = await client.query(
    `select format('alter table %s drop constraint %I', conrelid::regclass, conname) as drop,
       format('alter table %s add constraint %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) as add
     from pg_constraint
     where contype = 'f' and conparentid = 0 and connamespace::regnamespace::text = any($1)`,
    [schemas],
  );
  const triggers = (verb: string) =>
    tables.map((table) => `alter table ${listOf([table])} ${verb} trigger user`);
  await client.query([...keys.map(({ drop }) => drop), ...triggers("disable")].join(";"));
  return [...keys.map(({ add }) => add), ...triggers("enable")].join(";");
}

/** Whether an event has the earlier ones with its key dropped from the log. */
const erases = (value: string) =>
  Object.entries(CATALOGUE).some(
    ([type, entry]) => "erases" in entry && value.includes(`"type":"${type}"`),
  );

async function load(client: pg.Client, backup: Backup) {
  const schemas = Object.keys(backup.header.schemas);
  // So that the catalogue gives every name in full.
  await client.query("set local search_path to pg_catalog");
  const tables = (await tablesIn(client, schemas)).filter(holdsData);
  const resumeChecks = await suspendChecks(client, schemas, tables);
  // Rows that a migration has put in are in the backup too.
  await client.query(`truncate ${listOf(tables)}`);
  const types = tables.flatMap(({ schema, table, columns }) =>
    columns.map(({ name, type }) => [nameOf(schema, table, name), type] as const),
  );
  const typeOf = new Map(types);
  const count = { rows: 0, events: 0 };

  await backup.eachBatch(async (batch) => {
    if ("events" in batch) {
      const events = batch.events.map((event) => ({ ...event, erases: erases(event.value) }));
      await client.query(
        `insert into unread (topic, key, value, erases)
         select topic, key, value, erases from json_populate_recordset(null::unread, $1)`,
        [JSON.stringify(events)],
      );
      count.events += events.length;
    } else if ("sequence" in batch) {
      await client.query("select setval($1, $2)", [
        nameOf(batch.schema, batch.sequence),
        batch.last,
      ]);
    } else {
      const { schema, table, columns, rows } = batch;
      const values = columns.map((column, n) => {
        const type = typeOf.get(nameOf(schema, table, column));
        if (type) return `(cells ->> ${n})::${type}`;
        throw new Error(`The backup has ${schema}.${table}.${column}, which no migration makes.`);
      });
      await client.query(
        `insert into ${nameOf(schema, table)} (${columns.map((column) => nameOf(column))})
         overriding system value select ${values} from jsonb_array_elements($1) as cells`,
        [JSON.stringify(rows)],
      );
      count.rows += rows.length;
    }
  });
  await client.query(resumeChecks);
  return count;
}

/**
 * Fills an empty site, running or not, in one transaction. The schemas are built as the backup's
 * release had them, loaded, and then migrated on, so a backup from any earlier release fits.
 */
export async function restore(client: pg.Client, backup: Backup) {
  const release = await thisRelease();
  await refuseLaterRelease(backup.header, release);
  // Also before any lock, so that the players of a site in use notice nothing.
  await refuseUsedSite(client, await tablesIn(client, await serviceSchemas(client)));

  const run = (text: string) => client.query(text);
  const migrateAll = async () => {
    for (const [schema, folders] of release) await migrateWithin(run, schema, folders);
  };
  const schemas = [...release.keys()];
  await run("begin");
  await migrateAll();
  const present = await tablesIn(client, schemas);
  await lockAll(client, present);
  await refuseUsedSite(client, present);

  await run(`create temporary table unread (
    position bigint generated always as identity, topic text, key text, value text, erases boolean
  )`);
  for (const [schema, folders] of release) {
    await run(`create temporary table ${schema}_subscription as table ${schema}.subscription`);
    await run(`drop schema ${schema} cascade`);
    await migrateWithin(run, schema, folders, backup.header.schemas[schema] ?? {});
  }
  const count = await load(client, backup);
  await migrateAll();
  for (const schema of schemas) {
    await run(`insert into ${schema}.subscription table ${schema}_subscription`);
  }
  // Through one outbox, which keeps their order, to whichever transport this site has.
  await run(`
    insert into ${schemas[0]}.outbox (topic, key, value, erases)
    select topic, key, value, erases from unread order by position
  `);
  await run(`analyze ${listOf(await tablesIn(client, schemas))}`);
  await run("commit");
  return count;
}
