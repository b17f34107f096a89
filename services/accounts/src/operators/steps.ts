import { isOutage } from "@tixy/events";
import { type Dependencies, expectedCode, type Order, sendOrder } from "@tixy/service-kit";
import type { Updateable } from "kysely";
import type { Tables } from "../tables.ts";
import { type AuditEntry, entries, runningEntries } from "./audit.ts";

export interface Step {
  readonly entry: AuditEntry;
  /** What kept it from being done: a refusal, which ends the action, or an outage, which does not. */
  readonly obstacle?: unknown;
}

async function carryOut(dependencies: Dependencies<Tables>, entry: AuditEntry) {
  const [order, ...later] = entry.orders as [Order, ...Order[]];
  const { note = null, next = [], found = 0, done = 0 } = await sendOrder(dependencies, order);
  const orders = [...next, ...later];
  return {
    orders: JSON.stringify(orders),
    state: orders.length > 0 ? "RUNNING" : "DONE",
    outcome: orders.length > 0 ? null : note,
    done: entry.done + done,
    // More may have come in since they were counted.
    total: Math.max(entry.total + found, entry.done + done),
  } as const;
}

function blocked({ orders: [order] }: AuditEntry, obstacle: unknown): Updateable<Tables["audit"]> {
  if (isOutage(obstacle)) {
    return { outcome: `Waiting for the ${order?.service} service, or for one that it asks.` };
  }
  if (!expectedCode(obstacle)) throw obstacle;
  return { state: "FAILED", outcome: (obstacle as Error).message, orders: "[]" };
}

/**
 * Carries out an action's next order. Its row is held meanwhile, so the replicas and any command in
 * a shell take turns, and whoever is left goes on where the others stopped. Undefined if `patient`
 * is false and another has the turn.
 */
export function takeTurn(dependencies: Dependencies<Tables>, id: string, { patient = true } = {}) {
  return dependencies.db.transaction().execute(async (transaction): Promise<Step | undefined> => {
    const held = entries(transaction).where("id", "=", id).forUpdate();
    const entry = await (patient ? held : held.skipLocked()).executeTakeFirst();
    if (entry?.state !== "RUNNING") return entry && { entry };
    let obstacle: unknown;
    const change = await carryOut(dependencies, entry).catch((error: unknown) => {
      obstacle = error;
      return blocked(entry, error);
    });
    const update = transaction.updateTable("audit").set(change).where("id", "=", id);
    return { entry: await update.returningAll().executeTakeFirstOrThrow(), obstacle };
  });
}

/** Takes a step of each unfinished action, and answers whether there is more to do at once. */
export async function continueActions(dependencies: Dependencies<Tables>): Promise<boolean> {
  let more = false;
  for (const { id } of await runningEntries(dependencies.db)) {
    const step = await takeTurn(dependencies, id, { patient: false });
    more ||= step?.entry.state === "RUNNING" && !step.obstacle;
  }
  return more;
}
