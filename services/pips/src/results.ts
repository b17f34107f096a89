import type { Event } from "@tixy/events";
import { dayOf, earnsPips, isTimely, rankKey, winsRePlay } from "@tixy/rules";
import { awardsFor, type DayResult } from "./awards.ts";
import { grant } from "./badges.ts";
import { markChanged } from "./days.ts";
import { writeLines } from "./ledger.ts";
import { countLuckyDice, luckyDieFor } from "./lucky-die.ts";
import type { Database } from "./tables.ts";

function storeResult(db: Database, result: DayResult, version: number, now: Date) {
  return db.transaction().execute(async (transaction) => {
    await markChanged(transaction, result.day);
    const isNews = await transaction
      .insertInto("results")
      .values({ ...result, version })
      .onConflict((conflict) =>
        conflict
          .columns(["gameId", "seat"])
          .doUpdateSet({ voided: result.voided, version })
          .where("results.version", "<", version),
      )
      .returning("seat")
      .executeTakeFirst();
    if (isNews) await writeLines(transaction, awardsFor(result), now);
  });
}

/** Pays what lands at once, and keeps each result for its day's settlement. */
export async function recordGame(
  db: Database,
  { data, version }: Event<"game.finished">,
  now: Date,
) {
  const { gameId, mode, voided, originalTotal } = data;
  for (const seat of data.seats) {
    const { playerId } = seat;
    const ending = { ...data, ...seat };
    const won = originalTotal !== null && winsRePlay(seat.total, originalTotal);
    if (won && !seat.forfeited && !voided) {
      await grant(db, [{ playerId, kind: "RE_PLAY_WINNER" }], now);
    }
    if (!earnsPips(ending)) continue;
    const result = {
      gameId,
      seat: seat.seat,
      day: dayOf(data.gameFinishedAt),
      playerId,
      mode,
      timely: isTimely(ending),
      alone: data.seats.every((other) => other === seat || other.forfeited),
      rankKey: rankKey(ending),
      luckyDice: countLuckyDice(await luckyDieFor(db, data), seat.hands),
      voided,
    };
    await storeResult(db, result, version, now);
  }
}
