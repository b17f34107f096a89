import { lock } from "@tixy/events";
import { type Day, dayOf, HOUSE_VARIANT } from "@tixy/rules";
import { type Dependencies, derivedId, orderGame } from "@tixy/service-kit";
import { openDay } from "./days.ts";
import type { Database, Tables } from "./tables.ts";

export const NO_ENDING = { total: null, version: -1 };

const gameOf = (playerId: string, day: Day) => ({ id: derivedId("daily", playerId, day) });

/** Both steps bear repeating, so any number of tabs, or a retry after a crash, give one game. */
export async function startAttempt(dependencies: Dependencies<Tables>, playerId: string) {
  const { db, clock } = dependencies;
  const now = clock();
  const { date: day, secret: seed } = await openDay(db, dayOf(now));
  const game = gameOf(playerId, day);
  const start = { variant: HOUSE_VARIANT, mode: "DAILY", startedAt: now.toISOString() } as const;
  await orderGame(dependencies, { ...game, ...start, seed, seats: [[playerId]] });
  await db
    .insertInto("attempts")
    .values({ playerId, day })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return game;
}

export async function attemptOf(db: Database, playerId: string, day: Day) {
  const attempt = await db
    .selectFrom("attempts")
    .select("day")
    .where("playerId", "=", playerId)
    .where("day", "=", day)
    .executeTakeFirst();
  return attempt ? gameOf(playerId, day) : null;
}

export const finishedBy = (db: Database, playerId: string) =>
  db
    .selectFrom("attempts")
    .select("day")
    .where("playerId", "=", playerId)
    .where("total", "is not", null);

/** Runs a change with a player's attempts to itself, unless they have been deleted. */
export function changeAttempts(
  db: Database,
  playerId: string,
  change: (db: Database) => Promise<void>,
) {
  return db.transaction().execute(async (transaction) => {
    await lock(transaction, `attempts of ${playerId}`);
    const deleted = transaction
      .selectFrom("deletedPlayers")
      .select("id")
      .where("id", "=", playerId);
    if (!(await deleted.executeTakeFirst())) await change(transaction);
  });
}

/** Oldest first. */
export async function daysFinishedBy(db: Database, playerId: string): Promise<Day[]> {
  return (await finishedBy(db, playerId).orderBy("day").execute()).map(({ day }) => day);
}
