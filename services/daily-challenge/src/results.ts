import type { Event } from "@tixy/events";
import { dayOf, isTimely } from "@tixy/rules";
import { sql } from "kysely";
import { changeAttempts, finishedBy, NO_ENDING } from "./attempts.ts";
import { addPlayers } from "./days.ts";
import type { Database } from "./tables.ts";

export async function recordGame(db: Database, { data, version }: Event<"game.finished">) {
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

/** That an attempt was started is this service's own fact. Only how it ended comes from events. */
export function forgetResults(db: Database) {
  return db.transaction().execute(async (transaction) => {
    await sql`lock table attempts in access exclusive mode`.execute(transaction);
    await transaction.updateTable("attempts").set(NO_ENDING).execute();
    await transaction.updateTable("days").set({ players: 0 }).execute();
  });
}
