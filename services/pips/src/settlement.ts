import { type Day, type Mode, PIPS_FOR } from "@tixy/rules";
import { award, type DayResult, type Line, PIP } from "./awards.ts";

const CONTESTS = { DAILY: "DAILY_BEATEN", FREE_PLAY: "FREE_PLAY_BEATEN" } as const;

/** A day's ranking of players by their best result in one mode, named by what it pays. */
export type Contest = (typeof CONTESTS)[keyof typeof CONTESTS];

/** Begins the subject of a line that an operator wrote, which no settlement touches. */
export const BY_OPERATOR = "OPERATOR";

export function contestOf({ mode, timely, voided }: DayResult): Contest | null {
  const contests: Partial<Record<Mode, Contest>> = CONTESTS;
  return (timely && !voided && contests[mode]) || null;
}

/** All that one player's settlement for a day depends on. */
export interface PlayerDay {
  readonly playerId: string;
  readonly day: Day;
  /** For each contest that they were in, how many players rank below them. */
  readonly placings: readonly { contest: Contest; beaten: number }[];
  /** Their lines of that day, but for those of games that stand, which were right when written. */
  readonly written: readonly Line[];
}

/**
 * The lines that bring a player's day to what it is due: the award itself where none has been
 * written, and otherwise a correction. Run on its own outcome, it gives nothing.
 */
export function settle({ placings, written, ...whose }: PlayerDay): Line[] {
  const awards = placings.flatMap(({ contest: cause, beaten }) =>
    award(whose, { cause, halfPips: PIPS_FOR[cause] * PIP * beaten }),
  );
  const due = new Map(awards.map((line) => [line.subject, line]));
  const paid = new Map<string, Line>();
  for (const line of written.filter(({ subject }) => !subject.startsWith(BY_OPERATOR))) {
    const before = paid.get(line.subject);
    const revision = Math.max(line.revision, before?.revision ?? 0);
    paid.set(line.subject, {
      ...line,
      revision,
      halfPips: line.halfPips + (before?.halfPips ?? 0),
    });
  }

  const corrections = [...paid].flatMap(([subject, line]): Line[] => {
    const halfPips = (due.get(subject)?.halfPips ?? 0) - line.halfPips;
    const reason = line.gameId ? "The game was voided." : "The day's ranking changed.";
    const revision = line.revision + 1;
    return halfPips === 0 ? [] : [{ ...line, revision, cause: "CORRECTION", halfPips, reason }];
  });
  return [...awards.filter(({ subject }) => !paid.has(subject)), ...corrections];
}
