import { type Hand, type Play, type SeenMove, seatAt, sum } from "@tixy/rules";
import type { Advice, Standing } from "./advice.ts";
import type { Engine } from "./engine.ts";
import type { Scored } from "./forecast.ts";
import { at } from "./lists.ts";
import { retraceSolo } from "./solo.ts";

export interface ReviewedMove {
  /** From 1. */
  readonly turn: number;
  /** The seat as the player saw it before the move. */
  readonly before: Standing;
  readonly move: Play;
  /** The best move, if the one played was worse. */
  readonly better: Play | null;
  /** What the choice gave away against the best move. Never negative. */
  readonly cost: number;
  /** What the dice then gave or took. For a score it is 0, but for rounding. */
  readonly luck: number;
  /** The final total to expect after the move and its dice. */
  readonly expected: number;
}

/** `total = par + luck - mistakes` holds exactly. */
export interface Review {
  readonly exact: boolean;
  /** The final total to expect before the first of the moves. */
  readonly par: number;
  /** The final total to expect after the last of them: for a finished seat, its total. */
  readonly total: number;
  readonly luck: number;
  readonly mistakes: number;
  /** From 0 to 100: how much of par the decisions kept. */
  readonly accuracy: number;
  readonly moves: readonly ReviewedMove[];
}

/** Moves this close are equally good, and differ only by rounding. */
const TIE = 1e-3;

/** The same for rolls that keep the same faces, from whichever positions. */
function meaning(move: Play, dice: Hand): string {
  if (move.type === "score") return move.box;
  const faces = move.keep.map((position) => at(dice, position));
  return `${faces.sort().join("")} ${move.call ?? ""}`;
}

function costOf(move: Play, dice: Hand, advice: readonly Advice[]): number {
  const meant = meaning(move, dice);
  const played = advice.find((each) => meaning(each.move, dice) === meant);
  if (!played) throw new Error("A reviewed move is not legal");
  const cost = at(advice, 0).expected - played.expected;
  return cost < TIE ? 0 : cost;
}

/**
 * Reviews one seat's moves, made on an empty card or on `from`. A record that stops early is
 * reviewed as far as it goes.
 */
export function review(engine: Engine, record: readonly SeenMove[], from?: Scored): Review {
  const { start, steps } = retraceSolo(engine.variant, record, from);
  let before: Standing = start;
  let advice = engine.advise(start);
  const par = engine.expected(start);
  let total = par;
  const moves: ReviewedMove[] = [];
  for (const step of steps) {
    const move = step.move as Play;
    const cost = costOf(move, before.dice, advice);
    const better = cost > 0 ? at(advice, 0).move : null;
    const after = seatAt(step.table, 0);
    advice = engine.advise(after);
    const expected = advice[0]?.expected ?? engine.expected(after);
    const luck = expected - (total - cost);
    moves.push({ turn: step.turn, before, move, better, cost, luck, expected });
    before = after;
    total = expected;
  }
  const mistakes = sum(moves.map((move) => move.cost));
  const luck = sum(moves.map((move) => move.luck));
  const accuracy = 100 * Math.max(0, 1 - mistakes / engine.par);
  return { exact: engine.exact, par, total, luck, mistakes, accuracy, moves };
}
