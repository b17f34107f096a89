import type { Day, Mode } from "@tixy/rules";
import type { PipCause } from "./generated/resolvers.ts";

/** Amounts are counted in halves, so that they stay whole numbers. */
export const PIP = 2;

/** A seat's result, as far as pips depend on it. */
export interface DayResult {
  readonly gameId: string;
  readonly seat: number;
  /** The day of its finish. */
  readonly day: Day;
  readonly playerId: string;
  readonly mode: Mode;
  readonly timely: boolean;
  readonly rankKey: string;
  readonly luckyDice: number;
  readonly voided: boolean;
}

export interface Line {
  readonly playerId: string;
  readonly day: Day;
  readonly subject: string;
  readonly revision: number;
  readonly cause: PipCause;
  readonly halfPips: number;
  readonly gameId: string | null;
  readonly reason: string | null;
}

const FINISH: Partial<Record<Mode, { cause: PipCause; halfPips: number }>> = {
  FREE_PLAY: { cause: "FREE_PLAY_FINISH", halfPips: 1 * PIP },
  DAILY: { cause: "DAILY_FINISH", halfPips: 5 * PIP },
};

/** A first line for a cause, once for each game or, without one, for the day. Zero makes none. */
export function award(
  { playerId, day }: Pick<Line, "playerId" | "day">,
  { cause, halfPips }: Pick<Line, "cause" | "halfPips">,
  gameId: string | null = null,
): Line[] {
  const subject = gameId ? `${cause} ${gameId}` : cause;
  const line = { playerId, day, subject, revision: 0, cause, halfPips, gameId, reason: null };
  return halfPips === 0 ? [] : [line];
}

/** What a game earns by itself, at once. */
export function awardsFor(result: DayResult): Line[] {
  const finish = FINISH[result.mode];
  if (result.voided || !finish) return [];
  const lucky = { cause: "LUCKY_DIE", halfPips: result.luckyDice * PIP } as const;
  return [finish, lucky].flatMap((earned) => award(result, earned, result.gameId));
}
