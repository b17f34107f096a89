import type { Event } from "@tixy/events";
import { dayOf } from "@tixy/rules";
import type { Database } from "./tables.ts";

/** Their results and lines stay, so that no other player's pips change. They win no more crowns. */
export async function forgetPlayer(db: Database, { data, time }: Event<"player.deleted">) {
  await db
    .insertInto("deletedPlayers")
    .values({ id: data.playerId, day: dayOf(time) })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}
