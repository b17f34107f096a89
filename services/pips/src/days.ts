import type { Event } from "@tixy/events";
import { addDays, type Day } from "@tixy/rules";
import { sql } from "kysely";
import type { Database } from "./tables.ts";

/** Marks a day for another pass. It holds the day's row, so it waits for a pass in progress. */
export async function markChanged(transaction: Database, day: Day): Promise<void> {
  await transaction
    .insertInto("days")
    .values({ day })
    .onConflict((conflict) => conflict.column("day").doUpdateSet({ changed: true }))
    .execute();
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
    .where("settled", "=", true)
    .orderBy("day", "desc");
  return (await last.limit(1).executeTakeFirst())?.day;
}

/**
 * The days to settle now, oldest first: earlier ones that have changed, then each next one for as
 * long as it has closed and all of its results are in.
 */
export async function daysDue(db: Database): Promise<Day[]> {
  let last = await lastSettledDay(db);
  const changed = await db
    .selectFrom("days")
    .select("day")
    .select(
      sql<boolean>`case when expected is null then false
        else expected <= (select count(*) from results where results.day = days.day) end`.as(
        "complete",
      ),
    )
    .where("changed", "=", true)
    .orderBy("day")
    .execute();

  const due: Day[] = [];
  for (const { day, complete } of changed) {
    if (!last || day > last) {
      if (!complete || (last && day !== addDays(last, 1))) break;
      last = day;
    }
    due.push(day);
  }
  return due;
}
