import { type Mode, PIPS_FOR } from "@tixy/rules";
import { award, awardsFor, type DayResult, type Line, PIP } from "./awards.ts";

const BEATEN = [
  { mode: "DAILY", cause: "DAILY_BEATEN" },
  { mode: "FREE_PLAY", cause: "FREE_PLAY_BEATEN" },
] as const;

/** Begins the subject of a line that an operator wrote, which no settlement touches. */
export const BY_OPERATOR = "OPERATOR";

/** Each player's best result in a mode, best first. */
function ranking(results: readonly DayResult[], mode: Mode): DayResult[] {
  const best = new Map<string, DayResult>();
  const bestFirst = results
    .filter((result) => result.mode === mode && result.timely && !result.voided)
    .sort((one, other) => (one.rankKey < other.rankKey ? -1 : 1));
  for (const result of bestFirst) {
    if (!best.has(result.playerId)) best.set(result.playerId, result);
  }
  return [...best.values()];
}

/** Every award that one day's results are due. */
export function awardsDue(results: readonly DayResult[]): Line[] {
  const beaten = BEATEN.flatMap(({ mode, cause }) =>
    ranking(results, mode).flatMap((result, index, all) =>
      award(result, { cause, halfPips: PIPS_FOR[cause] * PIP * (all.length - 1 - index) }),
    ),
  );
  return [...results.flatMap(awardsFor), ...beaten];
}

/**
 * The lines that bring one day's ledger to what its results are due: the award itself where none
 * has been written, and otherwise a correction. Run on its own outcome, it gives nothing.
 */
export function settle(results: readonly DayResult[], written: readonly Line[]): Line[] {
  const keyOf = ({ playerId, subject }: Line) => `${playerId} ${subject}`;
  const due = new Map(awardsDue(results).map((line) => [keyOf(line), line]));
  const paid = new Map<string, Line>();
  for (const line of written.filter(({ subject }) => !subject.startsWith(BY_OPERATOR))) {
    const before = paid.get(keyOf(line));
    const revision = Math.max(line.revision, before?.revision ?? 0);
    paid.set(keyOf(line), { ...line, revision, halfPips: line.halfPips + (before?.halfPips ?? 0) });
  }

  const corrections = [...paid].flatMap(([key, line]): Line[] => {
    const halfPips = (due.get(key)?.halfPips ?? 0) - line.halfPips;
    const reason = line.gameId ? "The game was voided." : "The day's ranking changed.";
    const revision = line.revision + 1;
    return halfPips === 0 ? [] : [{ ...line, revision, cause: "CORRECTION", halfPips, reason }];
  });
  return [...[...due].filter(([key]) => !paid.has(key)).map(([, line]) => line), ...corrections];
}
