import type { Event } from "@tixy/events";
import { askRecord, type Dependencies, seatId } from "@tixy/service-kit";
import { engineFor, review } from "@tixy/strategy";
import { sql } from "kysely";
import type { Database, Tables } from "./tables.ts";

/** The same event again grades the game again, by the engine of the day. */
export async function gradeGame(
  dependencies: Dependencies<Tables>,
  { data }: Event<"game.finished">,
) {
  const { gameId } = data;
  for (const { seat } of data.seats.filter(({ forfeited }) => !forfeited)) {
    const { record } = await askRecord(dependencies, { gameId, seat });
    if (!record) continue;
    const { accuracy, luck } = review(engineFor(record.variant), record.moves);
    await dependencies.db
      .insertInto("grades")
      .values({ seatId: seatId(gameId, seat), accuracy, luck })
      .onConflict((conflict) => conflict.column("seatId").doUpdateSet({ accuracy, luck }))
      .execute();
  }
}

/** In the order of `seatIds`. */
export async function gradesOf(db: Database, seatIds: readonly string[]) {
  const rows = await db
    .selectFrom("grades")
    .selectAll()
    .where("seatId", "=", sql<string>`any(${seatIds}::text[])`)
    .execute();
  const bySeat = new Map(rows.map((row) => [row.seatId, row]));
  return seatIds.map((id) => bySeat.get(id));
}
