import type { Event } from "@tixy/events";
import { entriesOf, replaceEntries } from "./entries.ts";
import { changePlayer } from "./players.ts";
import type { Database } from "./tables.ts";

export function forgetPlayer(db: Database, { data: { playerId } }: Event<"player.deleted">) {
  return changePlayer(db, playerId, async (transaction) => {
    await transaction.deleteFrom("results").where("playerId", "=", playerId).execute();
    await transaction
      .updateTable("players")
      .set({ name: null, deleted: true })
      .where("id", "=", playerId)
      .execute();
    await replaceEntries(transaction, await entriesOf(transaction, [playerId]).execute(), []);
  });
}
