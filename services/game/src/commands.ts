import { type Dependencies, readId } from "@tixy/service-kit";
import { recordEnding } from "./ending.ts";
import { finishedAt } from "./game.ts";
import { createStore } from "./store.ts";
import type { Tables } from "./tables.ts";

/** Strikes a finished game from the boards, the statistics and the pips. Twice is as once. */
export async function voidGame(dependencies: Dependencies<Tables>, gameId: string, reason: string) {
  const id = readId(gameId);
  const game = id && (await createStore(dependencies).load(id));
  if (!game) throw new Error(`There is no game with the id "${gameId}".`);
  if (!finishedAt(game)) throw new Error("That game is still running. Void it once it has ended.");

  await dependencies.outbox.transaction(async (transaction, emit) => {
    const voided = { ...game, voided: true, version: game.version + 1 };
    const changed = await transaction
      .updateTable("games")
      .set({ voidReason: reason, version: voided.version })
      .where("id", "=", game.id)
      .where("voidReason", "is", null)
      .returning("id")
      .executeTakeFirst();
    if (changed) await recordEnding(transaction, emit, voided);
  });
}
