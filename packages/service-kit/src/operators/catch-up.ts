import type { Consumer } from "@tixy/events";
import { type Day, sum } from "@tixy/rules";
import { type Kysely, sql } from "kysely";
import type { Platform } from "../platform.ts";
import { askFacts, countFacts, type FactType, OWNERS, type Wanted } from "./facts.ts";
import type { Order, Report, ServiceName } from "./orders.ts";

// A step has to end well within the time that one call may take, however slow its handlers are.
const STEP_MS = 2000;
const PARKED_PER_STEP = 20;

/** How a service makes way for a rebuild of what it has from events. */
export interface Rebuild {
  empty(): Promise<unknown>;
  /** Once every event is in again. */
  finish?(): Promise<unknown>;
}

export async function emptyTables<Tables>(db: Kysely<Tables>, tables: readonly string[]) {
  await sql`truncate ${sql.join(tables.map((table) => sql.table(table)))}`.execute(db);
}

/** The orders that hand one service the present state of some facts. */
export async function planCatchUp(
  links: Pick<Platform, "link">,
  service: ServiceName,
  types: readonly FactType[],
  since?: Day,
): Promise<{ found: number; next: Order[] }> {
  const counts = await Promise.all(types.map((type) => countFacts(links, { type, since })));
  const next = types.map((type) => ({ service, command: "catchUp", input: { type, since } }));
  return { found: sum(counts), next };
}

/**
 * A reader's side. The events come straight from their owners to this service's own handlers, so no
 * other service is troubled, progress is exact, and it works while no transport runs. Live events
 * go on meanwhile: each page is read after the emptying, and handlers ignore the older of two.
 */
export function catchUpCommands(
  links: Pick<Platform, "link">,
  service: ServiceName,
  consumer: () => Consumer,
  rebuild: Rebuild,
) {
  return {
    async rebuild(): Promise<Report> {
      const types = (Object.keys(OWNERS) as FactType[]).filter((type) =>
        consumer().types.includes(type),
      );
      // First, so that nothing is emptied while an owner is down.
      const { found, next } = await planCatchUp(links, service, types);
      await rebuild.empty();
      return { found, next: [...next, { service, command: "finishRebuild" }] };
    },

    async catchUp(wanted: Wanted): Promise<Report> {
      const { told, more } = await askFacts(links, wanted);
      const deadline = performance.now() + STEP_MS;
      let done = 0;
      for (const { message } of told) {
        await consumer().handle(message);
        done++;
        if (performance.now() > deadline) break;
      }
      if (!more && done === told.length) return { done };
      const input = { ...wanted, after: told[done - 1]?.id };
      return { done, next: [{ service, command: "catchUp", input }] };
    },

    async finishRebuild(): Promise<Report> {
      await rebuild.finish?.();
      const parked = await consumer().parkedCount();
      return { note: `The tables are rebuilt.${parked ? ` Parked events: ${parked}.` : ""}` };
    },

    async replayParked({ after = "0", replayed: before = 0 }): Promise<Report> {
      const found = after === "0" ? await consumer().parkedCount() : 0;
      const part = await consumer().replayParked({ after, limit: PARKED_PER_STEP });
      const replayed = before + part.replayed;
      if (part.tried === PARKED_PER_STEP) {
        const input = { after: part.last, replayed };
        return { found, done: part.tried, next: [{ service, command: "replayParked", input }] };
      }
      const left = await consumer().parkedCount();
      return { found, done: part.tried, note: `Replayed: ${replayed}. Still parked: ${left}.` };
    },
  };
}
