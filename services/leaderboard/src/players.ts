import type { Event } from "@tixy/events";
import type { Database } from "./tables.ts";

/**
 * Holds a player's row until the transaction ends, making it if they are not known yet, so that a
 * result and a change of their sharing setting cannot pass each other.
 */
export function lockPlayer(transaction: Database, id: string) {
  return transaction
    .insertInto("players")
    .values({ id })
    .onConflict((conflict) => conflict.column("id").doUpdateSet({ id }))
    .returningAll()
    .executeTakeFirstOrThrow();
}

export function recordPlayer(db: Database, { data, version }: Event<"player.changed">) {
  const { playerId, name, sharing } = data;
  return db.transaction().execute(async (transaction) => {
    if ((await lockPlayer(transaction, playerId)).version >= version) return;
    await transaction
      .updateTable("players")
      .set({ name, sharing, version })
      .where("id", "=", playerId)
      .execute();
    await transaction
      .updateTable("entries")
      .set({ visible: sharing })
      .where("playerId", "=", playerId)
      .where("visible", "<>", sharing)
      .execute();
  });
}
