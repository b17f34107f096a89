import { type KafkaSettings, markUnreadInKafka, type Subscription } from "@tixy/events";
import { createLog, LOG_SCHEMA } from "@tixy/service-kit";
import type pg from "pg";
import {
  holdsData,
  listOf,
  nameOf,
  notesMigrations,
  serviceSchemas,
  type Table,
  tablesIn,
} from "./catalogue.ts";
import type { BackupWriter, Header } from "./format.ts";

const BATCH_ROWS = 1000;

type Rows = (string | null)[][];

async function inBatches(client: pg.Client, query: string, take: (rows: Rows) => Promise<void>) {
  await client.query(`declare batches no scroll cursor for ${query}`);
  for (;;) {
    const { rows } = await client.query({ text: `fetch ${BATCH_ROWS} batches`, rowMode: "array" });
    if (rows.length === 0) break;
    await take(rows);
  }
  await client.query("close batches");
}

const subscriptionsIn = (schemas: readonly string[]) =>
  schemas.map((schema) => `select * from ${nameOf(schema, "subscription")}`).join(" union all ");

/** Of each topic, all that its slowest reader has yet to read. */
const unreadInLog = (schemas: readonly string[]) => `
  select topic, key, value from ${LOG_SCHEMA}.messages
  join (
    select topic, min(coalesce(position, 0)) as slowest
    from (select consumer_group, unnest(topics) as topic from (${subscriptionsIn(schemas)}) as s) as s
    left join ${LOG_SCHEMA}.offsets using (consumer_group, topic)
    group by topic
  ) as readers using (topic)
  where position > slowest order by position`;

async function markKafka(client: pg.Client, schemas: string[], settings?: KafkaSettings) {
  const { rows } = await client.query<Subscription>(
    `select consumer_group as group, topics from (${subscriptionsIn(schemas)}) as s where kafka`,
  );
  if (rows.length === 0) return undefined;
  if (!settings) {
    throw new Error("KAFKA_BROKERS must be set: this site's unread events are in Kafka.");
  }
  return markUnreadInKafka(settings, rows, createLog("silent"));
}

async function appliedMigrations(client: pg.Client, tables: Table[]): Promise<Header["schemas"]> {
  const schemas: Header["schemas"] = {};
  for (const { schema, table } of tables.filter(notesMigrations)) {
    const { rows } = await client.query(`select name from ${nameOf(schema, table)} order by 1`);
    schemas[schema] = { ...schemas[schema], [table]: rows.map(({ name }) => name) };
  }
  return schemas;
}

/**
 * Writes the site as it stands at one instant, and holds up nothing but a migration. It changes
 * nothing, so a release can back up an older one's database before it upgrades it.
 */
export async function takeSnapshot(
  client: pg.Client,
  kafka: KafkaSettings | undefined,
  { begin, add }: BackupWriter,
): Promise<{ rows: number; events: number }> {
  const schemas = await serviceSchemas(client);
  if (schemas.length === 0) throw new Error("There is no site in this database.");
  // Kafka is marked before the snapshot and read after it. So every event has had its effect in the
  // snapshot, or is still in an outbox there, or is among those read.
  const readKafka = await markKafka(client, schemas, kafka);

  const tables = await tablesIn(client, schemas);
  await client.query("begin isolation level repeatable read read only");
  // Before the first query takes the snapshot, which would not survive a truncate or a rewrite.
  await client.query(`lock ${listOf(tables)} in access share mode`);
  const tablesNow = await tablesIn(client, await serviceSchemas(client));
  if (JSON.stringify(tablesNow) !== JSON.stringify(tables)) {
    throw new Error("The site is being upgraded. Try again when it has started.");
  }
  const takenAt = new Date().toISOString();
  await begin({ takenAt, schemas: await appliedMigrations(client, tables) });

  const count = { rows: 0, events: 0 };
  async function addEvents(events: { topic: string; key: string; value: string }[]) {
    count.events += events.length;
    await add({ events });
  }
  const addEventsOf = (query: string) =>
    inBatches(client, query, (rows) =>
      addEvents(
        (rows as [string, string, string][]).map(([topic, key, value]) => ({ topic, key, value })),
      ),
    );
  if ((await tablesIn(client, [LOG_SCHEMA])).length > 0) await addEventsOf(unreadInLog(schemas));
  await readKafka?.(addEvents);
  for (const schema of schemas) {
    await addEventsOf(
      `select topic, key, value from ${nameOf(schema, "outbox")} order by position`,
    );
  }

  for (const { schema, table, ...described } of tables.filter(holdsData)) {
    const columns = described.columns.map(({ name }) => name);
    const texts = columns.map((column) => `${nameOf(column)}::text`);
    await inBatches(client, `select ${texts} from ${nameOf(schema, table)}`, (rows) => {
      count.rows += rows.length;
      return add({ schema, table, columns, rows });
    });
  }

  // Sequences stand outside the snapshot, and are at least as far as any row in it.
  const sequences = await client.query(
    `select schemaname as schema, sequencename as sequence, last_value::text as last
     from pg_sequences where schemaname = any($1) and last_value is not null`,
    [schemas],
  );
  for (const sequence of sequences.rows) await add(sequence);
  return count;
}
