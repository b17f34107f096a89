import { type QueryExecutorProvider, sql } from "kysely";
import type { Logger } from "pino";
import { CATALOGUE, type Event, type EventType, envelope } from "./catalogue.ts";
import { isOutage } from "./outage.ts";
import { takeStep } from "./trail.ts";
import type { Message, Subscriber } from "./transport.ts";

const TRIES = 3;

/** An event can come twice, and after a newer one: each handler must bear both. */
export type Handlers = { readonly [Type in EventType]?: (event: Event<Type>) => Promise<unknown> };

export interface Replay {
  readonly tried: number;
  readonly replayed: number;
  /** The position of the last that was tried. */
  readonly last: string | undefined;
}

export interface Consumer extends Subscriber {
  readonly types: readonly EventType[];
  parkedCount(): Promise<number>;
  /** Tries parked events again: by default all, or else the next `limit` after a position. */
  replayParked(part?: { after: string; limit: number }): Promise<Replay>;
}

export interface ConsumerOptions {
  readonly group: string;
  readonly handlers: Handlers;
  /** The consuming service's database, which holds its parked events. */
  readonly db: QueryExecutorProvider;
  readonly log: Logger;
}

export function createConsumer({ group, handlers, db, log }: ConsumerOptions): Consumer {
  const types = Object.keys(handlers) as EventType[];

  async function dispatch(value: string): Promise<void> {
    const event = envelope.parse(JSON.parse(value));
    const type = types.find((handled) => handled === event.type);
    if (!type) return;
    const handler = handlers[type] as (event: Event<EventType>) => Promise<unknown>;
    const step = { name: type, service: group.replace("tixy.", ""), kind: "CONSUMER" } as const;
    await takeStep(event.trail ?? { requestId: event.id }, step, async () => {
      log.debug({ event: type }, "Handling an event");
      try {
        await handler({ ...event, type, data: CATALOGUE[type].data.parse(event.data) });
      } catch (err) {
        log.warn({ err, event: type }, "A handler failed");
        throw err;
      }
    });
  }

  /** Gives the event's own fault, if it has one. An outage is thrown, so the event comes again. */
  async function faultOf(value: string, tries: number): Promise<string | undefined> {
    try {
      await dispatch(value);
      return undefined;
    } catch (error) {
      if (isOutage(error)) throw error;
      return tries > 1 ? faultOf(value, tries - 1) : String(error).replaceAll("\0", "");
    }
  }

  return {
    group,
    types,
    topics: [...new Set(types.map((type) => CATALOGUE[type].topic))],

    async handle({ topic, key, value }: Message) {
      const fault = await faultOf(value, TRIES);
      if (fault === undefined) return;
      await sql`
        insert into parked_events (topic, key, value, error)
        values (${topic}, ${Buffer.from(key)}, ${Buffer.from(value)}, ${fault})
      `.execute(db);
      log.error({ topic, key, fault }, "An event keeps failing, and has been parked");
    },

    async parkedCount() {
      const counted = sql<{ count: number }>`select count(*)::int from parked_events`;
      return (await counted.execute(db)).rows[0]?.count ?? 0;
    },

    async replayParked(part) {
      const { rows } = await sql<{ position: string; value: Buffer }>`
        select position, value from parked_events where position > ${part?.after ?? 0}
        order by position limit ${part?.limit ?? null}
      `.execute(db);
      let replayed = 0;
      for (const { position, value } of rows) {
        if ((await faultOf(value.toString(), 1)) !== undefined) continue;
        await sql`delete from parked_events where position = ${position}`.execute(db);
        replayed++;
      }
      return { tried: rows.length, replayed, last: rows.at(-1)?.position };
    },
  };
}
