import type { Event } from "@tixy/events";
import type { Database } from "./tables.ts";
import { handOverTallies } from "./tallies.ts";

export async function storeSharing(
  db: Database,
  playerId: string,
  sharing: boolean,
  version: number,
) {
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

export function recordSharing(db: Database, { data, version }: Event<"player.changed">) {
  return storeSharing(db, data.playerId, data.sharing, version);
}

export function handOverGames(db: Database, { data }: Event<"guest.absorbed">) {
  return db.transaction().execute(async (transaction) => {
    const moved = await transaction
      .updateTable("seats")
      .set({ playerId: data.playerId })
      .where("playerId", "=", data.guestId)
      .executeTakeFirstOrThrow();
    if (moved.numUpdatedRows > 0) await handOverTallies(transaction, data.guestId, data.playerId);
  });
}

export async function isSharing(db: Database, id: string): Promise<boolean> {
  const player = db.selectFrom("players").select("sharing").where("id", "=", id);
  return (await player.executeTakeFirst())?.sharing ?? false;
}
