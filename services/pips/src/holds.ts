import { lock } from "@tixy/events";
import type { Database, Tables } from "./tables.ts";

type Purpose = Tables["holds"]["purpose"];

export const RUN_LOCK = "overnight run";

/** Waits for a run in progress, and keeps the next from starting until `release`. */
export async function hold(db: Database, purpose: Purpose): Promise<void> {
  await db.transaction().execute(async (transaction) => {
    await lock(transaction, RUN_LOCK);
    await transaction
      .insertInto("holds")
      .values({ purpose })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  });
}

export async function release(db: Database, ...purposes: Purpose[]) {
  await db.deleteFrom("holds").where("purpose", "in", purposes).execute();
}

export async function heldFor(db: Database) {
  return (await db.selectFrom("holds").select("purpose").executeTakeFirst())?.purpose;
}
