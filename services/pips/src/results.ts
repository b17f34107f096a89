import type { Event } from "@tixy/events";
import { type Day, dayOf, earnsPips, isTimely, rankKey, winsRePlay } from "@tixy/rules";
import { emptyTables } from "@tixy/service-kit";
import { sql } from "kysely";
import { awardsFor, type DayResult } from "./awards.ts";
import { grant } from "./badges.ts";
import { markChanged } from "./days.ts";
import { writeLines } from "./ledger.ts";
import { countLuckyDice, luckyDieFor } from "./lucky-die.ts";
import { contestOf, type PlayerDay } from "./settlement.ts";
import type { Database } from "./tables.ts";

function storeResult(db: Database, result: DayResult, version: number, now: Date) {
  const { gameId, seat, day, playerId, rankKey, voided } = result;
  const state = { contest: contestOf(result), voided, version };
  return db.transaction().execute(async (transaction) => {
    const news = await transaction
      .insertInto("results")
      .values({ gameId, seat, day, playerId, rankKey, ...state })
      .onConflict((conflict) =>
        conflict
          .columns(["gameId", "seat"])
          .doUpdateSet(state)
          .where("results.version", "<", version),
      )
      // Only a row that was inserted, rather than updated, has no xmax.
      .returning(sql<boolean>`xmax = 0`.as("isFirst"))
      .executeTakeFirst();
    if (!news) return;
    await writeLines(transaction, awardsFor(result), now);
    await markChanged(transaction, day, Number(news.isFirst));
  });
}

export function forgetResults(db: Database) {
  return db.transaction().execute(async (transaction) => {
    await emptyTables(transaction, ["results"]);
    await transaction.updateTable("days").set({ received: 0 }).execute();
  });
}

/** A query for each player's part of a day, in the order of their ids. */
export const playerDays = (day: Day) => sql<PlayerDay>`
  select player_id, ${day}::date as day,
    coalesce(json_agg("placing") filter (where "placing" is not null), '[]') as placings,
    coalesce(json_agg(line) filter (where line is not null), '[]') as written
  from (
    select player_id, null::json as line, json_build_object(
      'contest', contest,
      'beaten', row_number() over (partition by contest order by min(rank_key) desc) - 1
    ) as "placing"
    from results where day = ${day} and contest is not null
    group by contest, player_id
    union all
    select player_id, json_build_object(
      'playerId', player_id, 'day', day, 'subject', subject, 'revision', revision,
      'halfPips', half_pips, 'gameId', game_id
    ), null
    from ledger
    where day = ${day}
      and (game_id is null or game_id in (select game_id from results where day = ${day} and voided))
  ) as parts
  group by player_id order by player_id
`;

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
