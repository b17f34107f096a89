import { type Day, dayOf, firstDayOf, type Period } from "./calendar.ts";
import { type Ending, freePlayPeriods } from "./mode.ts";
import type { VariantId } from "./variants/index.ts";

export const BOARD_KINDS = ["FREE_PLAY"] as const;
export type BoardKind = (typeof BOARD_KINDS)[number];

/** Names one board, such as `FREE_PLAY TIXY WEEK 2027-01-04`. `on` is any day in its period. */
export function boardId(kind: BoardKind, variant: VariantId, period: Period, on: Day): string {
  return `${kind} ${variant} ${period} ${firstDayOf(period, on)}`;
}

/** The boards that a seat's result competes on. It stands on those where it is its player's best. */
export function boardsFor(ending: Ending & { variant: VariantId }): string[] {
  const day = dayOf(ending.finishedAt);
  return freePlayPeriods(ending).map((period) => boardId("FREE_PLAY", ending.variant, period, day));
}
