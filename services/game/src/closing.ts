import { lock, type NewEvent } from "@tixy/events";
import { addDays, type Day, dayOf } from "@tixy/rules";
import type { Dependencies } from "@tixy/service-kit";
import { sql } from "kysely";
import type { Database, Tables } from "./tables.ts";

/** Lets a move that was judged just before midnight commit before its day is counted. */
const GRACE_MS = 10_000;

export const earningPipsOn = (db: Database, day: Day) =>
  db
    .selectFrom("seats")
    .where("earnsPips", "=", sql.lit(true))
    .where(sql`(game_finished_at at time zone 'UTC')::date`, "=", day);

export async function closingOf(db: Database, day: Day, time: Date): Promise<NewEvent> {
  const { results } = await earningPipsOn(db, day)
    .select(sql<number>`count(*)::int`.as("results"))
    .executeTakeFirstOrThrow();
  return { type: "day.closed", key: "days", version: 1, time, data: { day, results } };
}

/** On a new site that is yesterday, which gives the days a beginning. */
async function firstUnclosedDay(db: Database, today: Day): Promise<Day> {
  const { last } = await db
    .selectFrom("closedDays")
    .select(({ fn }) => fn.max<Day | null>("day").as("last"))
    .executeTakeFirstOrThrow();
  return last ? addDays(last, 1) : addDays(today, -1);
}

/** Announces every day that has ended and has not been announced, oldest first. */
export async function closeDays({ db, outbox, clock }: Dependencies<Tables>): Promise<void> {
  const time = clock();
  const today = dayOf(new Date(time.getTime() - GRACE_MS));
  if ((await firstUnclosedDay(db, today)) >= today) return;

  await outbox.transaction(async (transaction, emit) => {
    await lock(transaction, "closing days");
    for (let day = await firstUnclosedDay(transaction, today); day < today; day = addDays(day, 1)) {
      await transaction.insertInto("closedDays").values({ day }).execute();
      await emit(await closingOf(transaction, day, time));
    }
  });
}
