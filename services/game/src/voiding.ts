import { badInput, type Dependencies, type Report } from "@tixy/service-kit";
import { recordEnding } from "./ending.ts";
import { finishedAt } from "./game.ts";
import { createStore } from "./store.ts";
import type { Tables } from "./tables.ts";

/** Strikes a finished game from the boards, the statistics and the pips. Twice is as once. */
export async function voidGame(
  dependencies: Dependencies<Tables>,
  { gameId, reason }: { gameId: string; reason: string },
): Promise<Report> {
  const game = await createStore(dependencies).load(gameId);
  if (!game) throw badInput("game", "There is no game with that id.");
  if (!finishedAt(game)) {
    throw badInput("game", "That game is still running. Void it once it has ended.");
  }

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
  return { note: "The game is voided." };
}
