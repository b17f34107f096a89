import type { Event } from "@tixy/events";
import type { Database } from "./tables.ts";

export async function recordSharing(db: Database, { data, version }: Event<"player.changed">) {
  const { playerId, sharing } = data;
  await db
    .insertInto("players")
    .values({ id: playerId, sharing, version })
    .onConflict((conflict) =>
      conflict
        .column("id")
        .doUpdateSet({ sharing, version })
        .where("players.version", "<", version),
    )
    .execute();
}

export async function handOverGames(db: Database, { data }: Event<"guest.absorbed">) {
  await db
    .updateTable("seats")
    .set({ playerId: data.playerId })
    .where("playerId", "=", data.guestId)
    .execute();
}
