import type { Event } from "@tixy/events";
import { showsOn } from "@tixy/rules";
import { type Selectable, sql } from "kysely";
import type { Database, Tables } from "./tables.ts";

export type Player = Selectable<Tables["players"]>;

export function isVisible({ name, sharing }: Pick<Player, "name" | "sharing">, board: string) {
  return name !== null && showsOn(board, sharing);
}

/**
 * Runs a change to one player's entries, unless they have been deleted. It holds their row, made
 * if they are not known yet, so that a result and a change of their setting cannot pass each other.
 */
export function changePlayer(
  db: Database,
  id: string,
  change: (transaction: Database, player: Player) => Promise<unknown>,
): Promise<void> {
  return db.transaction().execute(async (transaction) => {
    const player = await transaction
      .insertInto("players")
      .values({ id })
      .onConflict((conflict) => conflict.column("id").doUpdateSet({ id }))
      .returningAll()
      .executeTakeFirstOrThrow();
    if (!player.deleted) await change(transaction, player);
  });
}

export function recordPlayer(db: Database, { data, version }: Event<"player.changed">) {
  const { playerId, name, sharing } = data;
  return changePlayer(db, playerId, async (transaction, known) => {
    if (known.version >= version) return;
    await transaction
      .updateTable("players")
      .set({ name, sharing, version })
      .where("id", "=", playerId)
      .execute();
    const entries = await transaction
      .selectFrom("entries")
      .select(["board", "visible"])
      .where("playerId", "=", playerId)
      .execute();
    const wrong = entries.filter(({ board, visible }) => visible !== isVisible(data, board));
    await transaction
      .updateTable("entries")
      .set({ visible: sql`not visible` })
      .where("playerId", "=", playerId)
      .where("board", "=", sql<string>`any(${wrong.map(({ board }) => board)})`)
      .execute();
  });
}

export function forgetPlayer(db: Database, { data: { playerId } }: Event<"player.deleted">) {
  return changePlayer(db, playerId, async (transaction) => {
    await transaction.deleteFrom("entries").where("playerId", "=", playerId).execute();
    await transaction.deleteFrom("results").where("playerId", "=", playerId).execute();
    await transaction
      .updateTable("players")
      .set({ name: null, deleted: true })
      .where("id", "=", playerId)
      .execute();
  });
}
