import type { Event } from "@tixy/events";
import { storeSharing } from "./players.ts";
import type { Database } from "./tables.ts";

/** The games stay, under an id that no longer leads to anyone, but none is public any more. */
export async function forgetPlayer(db: Database, { data, version }: Event<"player.deleted">) {
  await storeSharing(db, data.playerId, false, version);
  await db.updateTable("seats").set({ boards: [] }).where("playerId", "=", data.playerId).execute();
}
