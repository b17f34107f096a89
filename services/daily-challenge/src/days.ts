import { randomBytes } from "node:crypto";
import { type Day, SEED_BYTES } from "@tixy/rules";
import { day, type Page, type PageArguments, readPlace, toPage } from "@tixy/service-kit";
import { sql } from "kysely";
import type { Database } from "./tables.ts";

/** It holds the seed, which the resolvers give out only once the day has closed. */
export interface Daily {
  readonly date: Day;
  readonly secret: string;
  readonly players: number;
  readonly scoreToBeat: number | null;
}

const days = (db: Database) =>
  db
    .selectFrom("days")
    .select(["day as date", "players", sql<string>`encode(seed, 'hex')`.as("secret")])
    .select(
      sql<number | null>`(select max(total) from attempts where day = days.day)`.as("scoreToBeat"),
    );

function findDay(db: Database, date: Day): Promise<Daily | undefined> {
  return days(db).where("day", "=", date).executeTakeFirst();
}

/** Today's, whose seed is made by whoever asks first. */
export async function openDay(db: Database, today: Day): Promise<Daily> {
  const open = await findDay(db, today);
  if (open) return open;
  await db
    .insertInto("days")
    .values({ day: today, seed: randomBytes(SEED_BYTES) })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return openDay(db, today);
}

/** Null for a day to come, or one when the site was off. */
export async function dailyOn(db: Database, date: Day, today: Day): Promise<Daily | null> {
  if (date === today) return openDay(db, today);
  return (date < today && (await findDay(db, date))) || null;
}

export async function closedDays(
  db: Database,
  today: Day,
  page: PageArguments,
): Promise<Page<Daily>> {
  const rows = await days(db)
    .where("day", "<", today)
    .where("day", "<", readPlace(page, day) ?? today)
    .orderBy("day", "desc")
    .limit(page.first + 1)
    .execute();
  return toPage(rows, page.first, ({ date }) => date);
}

export const addPlayers = (db: Database, day: Day, count: number) =>
  db
    .updateTable("days")
    .set({ players: sql`players + ${count}` })
    .where("day", "=", day)
    .execute();
