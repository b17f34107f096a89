import { type Day, type Mode, PIPS_FOR } from "@tixy/rules";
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
  readonly alone: boolean;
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

const FINISH: Partial<Record<Mode, { cause: PipCause; pips: number; alone?: number }>> = {
  FREE_PLAY: { cause: "FREE_PLAY_FINISH", pips: PIPS_FOR.FREE_PLAY_FINISH },
  FRIENDS: {
    cause: "FRIENDS_FINISH",
    pips: PIPS_FOR.FRIENDS_FINISH,
    alone: PIPS_FOR.FRIENDS_FINISH_ALONE,
  },
  DAILY: { cause: "DAILY_FINISH", pips: PIPS_FOR.DAILY_FINISH },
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
  const earned = [
    { cause: finish.cause, pips: (result.alone && finish.alone) || finish.pips },
    { cause: "LUCKY_DIE", pips: result.luckyDice * PIPS_FOR.LUCKY_DIE },
  ] as const;
  return earned.flatMap(({ cause, pips }) =>
    award(result, { cause, halfPips: pips * PIP }, result.gameId),
  );
}
