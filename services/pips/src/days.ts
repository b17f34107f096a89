import type { Event } from "@tixy/events";
import { addDays, type Day } from "@tixy/rules";
import { sql } from "kysely";
import type { Database } from "./tables.ts";

/** Marks a day for another pass. Every game wants its row, so this comes last in a transaction. */
export async function markChanged(transaction: Database, day: Day, received = 0): Promise<void> {
  await transaction
    .insertInto("days")
    .values({ day, received })
    .onConflict((conflict) =>
      conflict.column("day").doUpdateSet({
        changes: sql`days.changes + 1`,
        received: sql`days.received + ${received}`,
      }),
    )
    .execute();
}

export const changedDays = (db: Database) =>
  db
    .selectFrom("days")
    .select(["day", "expected", "received", "changes"])
    .whereRef("changes", ">", "settledChanges")
    .orderBy("day");

export interface Due {
  readonly day: Day;
  /** As read before the pass. Whatever comes in during it leaves the day due again. */
  readonly changes: number;
}

export async function markSettled(transaction: Database, due: readonly Due[]): Promise<void> {
  for (const { day, changes } of due) {
    await transaction
      .updateTable("days")
      .set({ settledChanges: changes })
      .where("day", "=", day)
      .execute();
  }
}

export async function recordClosing(db: Database, { data }: Event<"day.closed">): Promise<void> {
  const { day, results: expected } = data;
  await db
    .insertInto("days")
    .values({ day, expected })
    .onConflict((conflict) => conflict.column("day").doUpdateSet({ expected }))
    .execute();
}

export async function lastSettledDay(db: Database): Promise<Day | undefined> {
  const last = db
    .selectFrom("days")
    .select("day")
    .where("settledChanges", ">", 0)
    .orderBy("day", "desc");
  return (await last.limit(1).executeTakeFirst())?.day;
}

/**
 * The days to settle now, oldest first: earlier ones that have changed, then each next one for as
 * long as it has closed and all of its results are in.
 */
export async function daysDue(db: Database): Promise<Due[]> {
  let last = await lastSettledDay(db);
  const due: Due[] = [];
  for (const { day, expected, received, changes } of await changedDays(db).execute()) {
    // A correction can be dated before the site began, and such a day never closes.
    if (!last && expected === null) continue;
    if (!last || day > last) {
      if (expected === null || received < expected || (last && day !== addDays(last, 1))) break;
      last = day;
    }
    due.push({ day, changes });
  }
  return due;
}
