import { seatAt, total } from "@tixy/rules";
import type { GameRecordFragment } from "../generated/api.ts";
import { stepsOf } from "../moves/record.ts";

/** A solo game's total after each of its turns. */
export function totalsByTurn(game: GameRecordFragment): number[] {
  return stepsOf(game)
    .filter(({ move }) => move.type === "score")
    .map(({ table, seat }) => total(table.variant, seatAt(table, seat)));
}
