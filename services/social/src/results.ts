import type { Event } from "@tixy/events";
import { compareResults } from "@tixy/rules";
import type { Dependencies } from "@tixy/service-kit";
import { storeResults } from "./rivals.ts";
import { changeTable } from "./seating.ts";
import type { Tables } from "./tables.ts";

/** Adds a table's standings to the head-to-head records, and marks it as finished. */
export async function recordGame(
  dependencies: Dependencies<Tables>,
  { data, version }: Event<"game.finished">,
): Promise<void> {
  if (data.mode !== "FRIENDS") return;
  const { gameId: tableId, voided } = data;
  const results = data.seats
    .map((seat) => ({ ...seat, gameId: tableId }))
    .sort(compareResults)
    .flatMap(({ playerId, partnerId }, index) =>
      (partnerId ? [playerId, partnerId] : [playerId]).map((id) => ({
        playerId: id,
        rank: index + 1,
      })),
    );
  const state = { tableId, voided, version };
  await storeResults(
    dependencies.db,
    tableId,
    results.map((result) => ({ ...result, ...state })),
  );
  await changeTable(dependencies, tableId, async (transaction) => {
    await transaction
      .updateTable("tables")
      .set({ state: "FINISHED", ordered: true })
      .where("id", "=", tableId)
      .execute();
    await transaction
      .updateTable("places")
      .set({ finished: true })
      .where("tableId", "=", tableId)
      .execute();
    await transaction.deleteFrom("nudges").where("tableId", "=", tableId).execute();
  });
}
