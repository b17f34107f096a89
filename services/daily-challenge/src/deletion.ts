import type { Event } from "@tixy/events";
import { changeAttempts, daysFinishedBy, NO_ENDING } from "./attempts.ts";
import { addPlayers } from "./days.ts";
import type { Database } from "./tables.ts";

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
