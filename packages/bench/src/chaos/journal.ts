import type { Move } from "@tixy/rules";
import type { Outcome } from "./caller.ts";

/** One try at a move. `dice` is the hand that the answer showed right after it. */
export interface Try {
  readonly gameId: string;
  readonly seat: number;
  readonly number: number;
  readonly move: Move;
  readonly outcome: Outcome<unknown>["is"];
  readonly dice?: string | undefined;
}

/** All that the players sent and were told. */
export function createJournal() {
  const outcomes: Record<string, number> = {};
  return {
    tries: [] as Try[],
    games: new Set<string>(),
    /** The games whose start had to be sent more than once. */
    startedAgain: new Set<string>(),
    messages: [] as string[],
    /** The moves that were acknowledged. */
    moves: 0,
    outcomes,
    note(outcome: string): void {
      outcomes[outcome] = (outcomes[outcome] ?? 0) + 1;
    },
  };
}

export type Journal = ReturnType<typeof createJournal>;
