import { type Event, lock } from "@tixy/events";
import { type Day, dayOf, HOUSE_VARIANT, isTimely } from "@tixy/rules";
import { type Dependencies, derivedId, orderGame } from "@tixy/service-kit";
import { sql } from "kysely";
import { openDay } from "./days.ts";
import type { Database, Tables } from "./tables.ts";

const NO_ENDING = { total: null, version: -1 };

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

const finishedBy = (db: Database, playerId: string) =>
  db
    .selectFrom("attempts")
    .select("day")
    .where("playerId", "=", playerId)
    .where("total", "is not", null);

/** Runs a change with a player's attempts to itself, unless they have been deleted. */
function changeAttempts(db: Database, playerId: string, change: (db: Database) => Promise<void>) {
  return db.transaction().execute(async (transaction) => {
    await lock(transaction, `attempts of ${playerId}`);
    const deleted = transaction
      .selectFrom("deletedPlayers")
      .select("id")
      .where("id", "=", playerId);
    if (!(await deleted.executeTakeFirst())) await change(transaction);
  });
}

const addPlayers = (db: Database, day: Day, count: number) =>
  db
    .updateTable("days")
    .set({ players: sql`players + ${count}` })
    .where("day", "=", day)
    .execute();

export async function recordAttempt(db: Database, { data, version }: Event<"game.finished">) {
  const [seat] = data.seats;
  if (data.mode !== "DAILY" || !seat) return;
  const counts = !data.voided && isTimely({ ...data, ...seat });
  const state = { total: counts ? seat.total : null, version };
  const day = dayOf(data.startedAt);
  await changeAttempts(db, seat.playerId, async (transaction) => {
    const counted = await finishedBy(transaction, seat.playerId).where("day", "=", day).execute();
    const isNews = await transaction
      .insertInto("attempts")
      .values({ playerId: seat.playerId, day, ...state })
      .onConflict((conflict) =>
        conflict
          .columns(["playerId", "day"])
          .doUpdateSet(state)
          .where("attempts.version", "<", version),
      )
      .returning("day")
      .executeTakeFirst();
    if (isNews) await addPlayers(transaction, day, Number(counts) - counted.length);
  });
}

/** Oldest first. */
export async function daysFinishedBy(db: Database, playerId: string): Promise<Day[]> {
  return (await finishedBy(db, playerId).orderBy("day").execute()).map(({ day }) => day);
}

/** The deletion is noted too, because a game's event can come after it. */
export function forgetPlayer(db: Database, { data: { playerId } }: Event<"player.deleted">) {
  return changeAttempts(db, playerId, async (transaction) => {
    const days = await daysFinishedBy(transaction, playerId);
    await transaction.insertInto("deletedPlayers").values({ id: playerId }).execute();
    await transaction
      .updateTable("attempts")
      .set(NO_ENDING)
      .where("playerId", "=", playerId)
      .execute();
    // In the order of the days, so that two deletions cannot deadlock.
    for (const day of days) await addPlayers(transaction, day, -1);
  });
}

/** That an attempt was started is this service's own fact. Only how it ended comes from events. */
export function forgetEndings(db: Database) {
  return db.transaction().execute(async (transaction) => {
    await sql`lock table attempts in access exclusive mode`.execute(transaction);
    await transaction.updateTable("attempts").set(NO_ENDING).execute();
    await transaction.updateTable("days").set({ players: 0 }).execute();
  });
}
