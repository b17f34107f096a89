import type { Event } from "@tixy/events";
import { type Day, dayOf, HOUSE_VARIANT, isTimely } from "@tixy/rules";
import { type Dependencies, derivedId, orderGame } from "@tixy/service-kit";
import { sql } from "kysely";
import { openDay } from "./days.ts";
import type { Database, Tables } from "./tables.ts";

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

export async function recordAttempt(db: Database, { data, version }: Event<"game.finished">) {
  const [seat] = data.seats;
  if (data.mode !== "DAILY" || !seat) return;
  const counts = !data.voided && isTimely({ ...data, ...seat });
  const state = { total: counts ? seat.total : null, version };
  await db
    .insertInto("attempts")
    .values({ playerId: seat.playerId, day: dayOf(data.startedAt), ...state })
    .onConflict((conflict) =>
      conflict
        .columns(["playerId", "day"])
        .doUpdateSet(state)
        .where("attempts.version", "<", version),
    )
    .execute();
}

/** Noted apart from the attempts, because a game's event can come after its player's deletion. */
export async function forgetPlayer(db: Database, { data }: Event<"player.deleted">) {
  await db
    .insertInto("deletedPlayers")
    .values({ id: data.playerId })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

const finished = (db: Database) =>
  db
    .selectFrom("attempts")
    .where("total", "is not", null)
    .where(sql<boolean>`not exists (select from deleted_players where id = player_id)`);

export async function scoreToBeat(db: Database, day: Day): Promise<number | null> {
  const best = finished(db)
    .select("total")
    .where("day", "=", day)
    .orderBy("total", "desc")
    .limit(1);
  return (await best.executeTakeFirst())?.total ?? null;
}

export async function countFinishers(db: Database, day: Day): Promise<number> {
  const finishers = finished(db)
    .select(sql<number>`count(*)::int`.as("count"))
    .where("day", "=", day);
  return (await finishers.executeTakeFirstOrThrow()).count;
}

/** Oldest first. */
export async function daysFinishedBy(db: Database, playerId: string): Promise<Day[]> {
  const days = finished(db).select("day").where("playerId", "=", playerId).orderBy("day");
  return (await days.execute()).map(({ day }) => day);
}
