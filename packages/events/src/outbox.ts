import { randomUUID } from "node:crypto";
import { type Kysely, type QueryExecutorProvider, sql, type Transaction } from "kysely";
import type { Logger } from "pino";
import { CATALOGUE, type Event, type EventType } from "./catalogue.ts";
import { lock } from "./lock.ts";
import { type Loop, startLoop } from "./loop.ts";
import { currentTrail } from "./trail.ts";
import type { Message, Transport } from "./transport.ts";

const BATCH = 200;
/** Rows that a dead replica left behind wait this long at most. */
const POLL_MS = 5000;

export type NewEvent<Type extends EventType = EventType> = Type extends unknown
  ? Omit<Event<Type>, "id"> & { readonly key: string }
  : never;

export type Emit = (events: NewEvent | readonly NewEvent[]) => Promise<void>;

export interface Outbox<Tables> {
  /** Runs a change and records its events, all or nothing. */
  transaction<Result>(
    change: (transaction: Transaction<Tables>, emit: Emit) => Promise<Result>,
  ): Promise<Result>;
  /** How many events wait to be published. */
  backlog(): Promise<number>;
  /** How long the oldest of them has waited, by the database's clock. Zero if there is none. */
  oldestSeconds(): Promise<number>;
  /** Publishes in the background, until it is stopped. */
  startRelay(transport: Transport, log: Logger): Loop;
}

export function messageOf({ key, ...event }: NewEvent): Message {
  return {
    topic: CATALOGUE[event.type].topic,
    key,
    value: JSON.stringify({ id: randomUUID(), ...event, trail: currentTrail() }),
    erases: "erases" in CATALOGUE[event.type],
  };
}

function emitIn(transaction: QueryExecutorProvider): Emit {
  return async (events) => {
    const rows = [events].flat().map(messageOf);
    await sql`
      insert into outbox (topic, key, value, erases)
      select topic, key, value, erases from json_populate_recordset(null::outbox, ${JSON.stringify(rows)})
    `.execute(transaction);
  };
}

export function createOutbox<Tables>(db: Kysely<Tables>, service: string): Outbox<Tables> {
  let relay: Loop | undefined;

  /**
   * Takes whatever rows are there, rather than following a cursor, which would skip a row that
   * commits late. If publishing fails, the rollback brings the rows back.
   */
  async function publishBatch(transport: Transport): Promise<boolean> {
    const waiting = await sql`select from outbox limit 1`.execute(db);
    if (waiting.rows.length === 0) return false;
    return db.transaction().execute(async (transaction) => {
      await lock(transaction, `outbox of ${service}`);
      const { rows } = await sql<Message>`
        with taken as (
          delete from outbox
          where position in (select position from outbox order by position limit ${BATCH})
          returning *
        )
        select topic, key, value, erases from taken order by position
      `.execute(transaction);
      if (rows.length > 0) await transport.publish(rows);
      return rows.length === BATCH;
    });
  }

  return {
    async transaction(change) {
      const result = await db.transaction().execute((trx) => change(trx, emitIn(trx)));
      relay?.wake();
      return result;
    },

    async backlog() {
      const { rows } = await sql<{ count: number }>`select count(*)::int from outbox`.execute(db);
      return rows[0]?.count ?? 0;
    },

    async oldestSeconds() {
      const { rows } = await sql<{ seconds: number }>`
        select extract(epoch from clock_timestamp() - added_at)::float as seconds
        from outbox order by position limit 1
      `.execute(db);
      return rows[0]?.seconds ?? 0;
    },

    startRelay(transport, log) {
      relay = startLoop({
        work: () => publishBatch(transport),
        restMs: POLL_MS,
        onError: (err) => log.warn({ err }, "Events cannot be published, and wait in the outbox"),
      });
      return relay;
    },
  };
}
