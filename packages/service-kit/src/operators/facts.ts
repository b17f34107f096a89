import { type EventType, type Message, messageOf, type NewEvent } from "@tixy/events";
import type { Day } from "@tixy/rules";
import { type Expression, type QueryExecutorProvider, sql } from "kysely";
import type { Platform } from "../platform.ts";
import { type ServiceName, sendOrder } from "./orders.ts";

const PAGE = 100;

/** Who can tell each kind of event again. Deletions go first, so that nothing of theirs shows. */
export const OWNERS = {
  "player.deleted": "accounts",
  "player.changed": "accounts",
  "guest.absorbed": "accounts",
  "game.finished": "game",
  "day.closed": "game",
  "pips.totalled": "pips",
} as const satisfies Partial<Record<EventType, ServiceName>>;
export type FactType = keyof typeof OWNERS;

/** The present state of one kind of thing, as the events that would tell it. */
export interface Fact<Row extends { id: string } = { id: string }> {
  /** A query with a unique `id`. It may leave out what happened before `since`. */
  rows(since: Day): Expression<Row>;
  /** One for each row. */
  events(rows: Row[]): NewEvent[] | Promise<NewEvent[]>;
}

/** Ties the two halves to one type of row. */
export const fact = <Row extends { id: string }>(both: Fact<Row>): Fact => both;

export interface Wanted {
  readonly type: FactType;
  readonly since?: Day | undefined;
  readonly after?: string | undefined;
}

interface Telling {
  readonly told: { id: string; message: Message }[];
  readonly more: boolean;
}

/** The owner's side. */
export function tellFacts(db: QueryExecutorProvider, facts: Partial<Record<FactType, Fact>>) {
  function find({ type, since = "1970-01-01" }: Wanted) {
    const found = facts[type];
    if (!found) throw new Error(`This service does not own ${type}`);
    return { events: found.events, from: sql`${found.rows(since)} as fact` };
  }
  return {
    async countFacts(wanted: Wanted): Promise<number> {
      const counted = sql<{ count: number }>`select count(*)::int from ${find(wanted).from}`;
      return (await counted.execute(db)).rows[0]?.count ?? 0;
    },

    async tellFacts(wanted: Wanted): Promise<Telling> {
      const { from, events } = find(wanted);
      const { rows } = await sql<{ id: string }>`
        select * from ${from} where ${wanted.after ? sql`id > ${wanted.after}` : true}
        order by id limit ${PAGE}
      `.execute(db);
      const told = (await events(rows)).map((event, index) => ({
        id: String(rows[index]?.id),
        message: messageOf(event),
      }));
      return { told, more: rows.length === PAGE };
    },
  };
}

const askOwner =
  <Answer>(command: string) =>
  (links: Pick<Platform, "link">, input: Wanted) =>
    sendOrder<Answer>(links, { service: OWNERS[input.type], command, input });

export const countFacts = askOwner<number>("countFacts");
export const askFacts = askOwner<Telling>("tellFacts");
