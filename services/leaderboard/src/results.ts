import type { Event } from "@tixy/events";
import { boardsFor, rankKey } from "@tixy/rules";
import { lockPlayer } from "./players.ts";
import type { Database } from "./tables.ts";

/** Puts each seat's result on the boards where it beats its player's best. */
export async function recordGame(db: Database, { data }: Event<"game.finished">): Promise<void> {
  for (const seat of data.seats) {
    const result = { ...data, ...seat };
    const boards = boardsFor(result);
    if (boards.length === 0) continue;
    const { playerId, total, tixys, diceRolled, finishedAt, gameId } = result;
    const best = { rankKey: rankKey(result), score: total, tixys, diceRolled, finishedAt, gameId };

    await db.transaction().execute(async (transaction) => {
      const { sharing } = await lockPlayer(transaction, playerId);
      await transaction
        .insertInto("entries")
        .values(boards.map((board) => ({ board, playerId, visible: sharing, ...best })))
        .onConflict((conflict) =>
          conflict
            .columns(["playerId", "board"])
            .doUpdateSet(best)
            .where("entries.rankKey", ">", best.rankKey),
        )
        .execute();
    });
  }
}
