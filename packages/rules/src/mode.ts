import { DAY_MS, PERIODS, type Period } from "./calendar.ts";

export const MODES = ["FREE_PLAY"] as const;
export type Mode = (typeof MODES)[number];

/** How a seat's game ended, which decides what it counts for. */
export interface Ending {
  readonly mode: Mode;
  readonly startedAt: Date;
  readonly finishedAt: Date;
  readonly forfeited: boolean;
  /** Whether its player was a guest at the finishing move. */
  readonly guest: boolean;
}

/** A game that took over a day counts for less, so that good games cannot be saved up. */
export function isTimely({ startedAt, finishedAt }: Ending): boolean {
  return finishedAt.getTime() - startedAt.getTime() <= DAY_MS;
}

/** The periods whose Free Play boards a game may stand on. */
export function freePlayPeriods(ending: Ending): readonly Period[] {
  if (ending.mode !== "FREE_PLAY" || ending.guest || ending.forfeited) return [];
  return isTimely(ending) ? PERIODS : ["ALL_TIME"];
}
