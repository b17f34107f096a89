import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { hash } from "@node-rs/argon2";
import { loadService, SERVICE_NAMES } from "@tixy/cli";
import { rankKey } from "@tixy/rules";
import { createLog, type Environment, openDependencies, type Platform } from "@tixy/service-kit";
import { query } from "@tixy/testing";
import type { Rig } from "../rig/rig.ts";
import { fillings } from "./fillings.ts";
import { PASSWORD, type Population, populationSql } from "./population.ts";

/** For the loading only. The site is timed on the settings that it ships with. */
const IN_HASTE = {
  fsync: "off",
  wal_level: "minimal",
  max_wal_senders: 0,
  max_wal_size: "8GB",
  autovacuum: "off",
  work_mem: "512MB",
  maintenance_work_mem: "1GB",
  max_parallel_workers: 0,
  jit: "off",
  timezone: "UTC",
};

async function migrate(DATABASE_URL: string): Promise<void> {
  const platform = {
    environment: { DATABASE_URL } as Environment,
    log: createLog("warn"),
  } as Platform;
  for (const name of SERVICE_NAMES) {
    await (await openDependencies(await loadService(name), platform)).db.destroy();
  }
}

/** Empties a schema and fills it in one transaction, with its indexes and keys made afterwards. */
async function fill(url: string, schema: string, filling: string): Promise<void> {
  const steps = await query(
    url,
    `select format('alter table %s drop constraint %I', conrelid::regclass, conname) as before,
      format('alter table %s add constraint %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid))
        || case contype when 'f' then ' not valid' else '' end as after,
      contype = 'f' as needs_others
    from pg_constraint where connamespace = $1::text::regnamespace and contype in ('p', 'u', 'f')
    union all
    select format('drop index %I.%I', schemaname, indexname), indexdef, false from pg_indexes
    where schemaname = $1 and not exists (
      select from pg_constraint where conindid = format('%I.%I', schemaname, indexname)::regclass
    )
    order by needs_others`,
    [schema],
  );
  const [{ tables }] = await query(
    url,
    `select string_agg(format('%I.%I', schemaname, tablename), ', ') as tables from pg_tables
    where schemaname = $1 and tablename !~ 'migrations|subscription'`,
    [schema],
  );
  const [before, after] = [
    steps.map((step) => step.before).reverse(),
    steps.map((step) => step.after),
  ];
  const statements = [
    `set search_path to ${schema}`,
    ...before,
    `truncate ${tables}`,
    filling,
    ...after,
  ];
  await query(url, statements.join(";"));
  await query(url, `vacuum (analyze) ${tables}`);
}

/** The seed states the ranking order again, for speed, so it is held against the rules. */
async function checkRankKeys(url: string): Promise<void> {
  const results = await query(
    url,
    `select rank_key as key, total, tixys, dice_rolled as "diceRolled", finished_at as "finishedAt",
      game_id as "gameId", seat, false as forfeited
    from seed.plays limit 100`,
  );
  for (const result of results) assert.equal(result.key, rankKey(result));
}

async function seed(folder: string, population: Population, rig: Rig): Promise<void> {
  const started = performance.now();
  const report = (step: string) =>
    console.error(`  ${step}, after ${Math.round((performance.now() - started) / 1000)} s`);
  await rm(folder, { recursive: true, force: true });
  const fresh = await rig.postgres(folder);
  await migrate(fresh);
  for (const [name, value] of Object.entries(IN_HASTE)) {
    await query(fresh, `alter system set ${name} = '${value}'`);
  }
  await rig.stop();

  const url = await rig.postgres(folder);
  await query(url, populationSql(population));
  await checkRankKeys(url);
  report("population");
  await Promise.all(
    fillings(population, await hash(PASSWORD)).map(async (inTurn) => {
      for (const [schema, filling] of inTurn) {
        await fill(url, schema, filling);
        report(schema);
      }
    }),
  );
  await query(url, "drop schema seed cascade");
  await query(url, "alter system reset all");
  await rig.stop();
}

/** The folder of a PostgreSQL that holds this population. One that was seeded today is used again. */
export async function seeded(data: string, population: Population, rig: Rig): Promise<string> {
  const { players, today, eve } = population;
  const folder = join(data, `${eve ? "eve" : "site"}-${players}`);
  const mark = join(folder, `seeded-${today}`);
  if (existsSync(mark)) return folder;
  console.error(`Seeding ${folder}…`);
  await seed(folder, population, rig);
  await writeFile(mark, "");
  return folder;
}
