import type { Event } from "@tixy/events";
import { showsOn } from "@tixy/rules";
import { type Selectable, sql } from "kysely";
import { entriesOf, replaceEntries } from "./entries.ts";
import type { Database, Tables } from "./tables.ts";

export type Player = Selectable<Tables["players"]>;

/** Null if they are hidden on that board. */
export function nameOn(board: string, { name, sharing }: Pick<Player, "name" | "sharing">) {
  return showsOn(board, sharing) ? name : null;
}

/**
 * Runs a change to the entries of those of the players who have not been deleted. It holds their
 * rows, made if they are not known yet, so that a result and a change of their setting cannot pass
 * each other. They are taken in the order of their ids, so two changes cannot deadlock.
 */
export function changePlayers(
  db: Database,
  ids: readonly string[],
  change: (transaction: Database, players: Player[]) => Promise<unknown>,
): Promise<void> {
  return db.transaction().execute(async (transaction) => {
    // A conflict locks the row even though the update's condition spares the write.
    await sql`
      insert into players (id) select distinct unnest(${ids}::uuid[]) order by 1
      on conflict (id) do update set version = players.version where false
    `.execute(transaction);
    const players = await transaction
      .selectFrom("players")
      .selectAll()
      .where("id", "=", sql<string>`any(${ids}::uuid[])`)
      .where("deleted", "=", false)
      .execute();
    await change(transaction, players);
  });
}

export function changePlayer(
  db: Database,
  id: string,
  change: (transaction: Database, player: Player) => Promise<unknown>,
): Promise<void> {
  return changePlayers(db, [id], async (transaction, [player]) => {
    if (player) await change(transaction, player);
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
    const entries = await entriesOf(transaction, [playerId]).execute();
    const wrong = entries.filter((entry) => entry.name !== nameOn(entry.board, data));
    const righted = wrong.map((entry) => ({ ...entry, name: nameOn(entry.board, data) }));
    await replaceEntries(transaction, wrong, righted);
  });
}
