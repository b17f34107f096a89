import { type Hand, type Play, type SeenMove, seatAt, sum } from "@tixy/rules";
import type { Standing } from "./advice.ts";
import type { Engine } from "./engine.ts";
import type { Scored } from "./forecast.ts";
import { at, highest } from "./lists.ts";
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

/** A digit for each face, which counts the kept dice that show it. */
const facesKept = (keep: readonly number[], dice: Hand) =>
  keep.reduce((digits, position) => digits + 10 ** at(dice, position), 0);

/** Rolls that keep the same faces are the same, from whichever positions. */
function meansTheSame(one: Play, other: Play, dice: Hand): boolean {
  if (one.type === "score") return other.type === "score" && one.box === other.box;
  if (other.type === "score") return false;
  if (one.call !== other.call || one.keep.length !== other.keep.length) return false;
  return facesKept(one.keep, dice) === facesKept(other.keep, dice);
}

/** A seat's legal moves, and the best of them unless its card is full. */
function choicesOf(engine: Engine, seat: Standing) {
  const all = engine.weigh(seat);
  return { all, best: highest(all, ({ expected }) => expected) };
}

function judge(move: Play, dice: Hand, { all, best }: ReturnType<typeof choicesOf>) {
  const played = all.find((each) => meansTheSame(each.move, move, dice));
  if (!played || !best) throw new Error("A reviewed move is not legal");
  const cost = best.expected - played.expected;
  return cost < TIE ? { cost: 0, better: null } : { cost, better: best.move };
}

/**
 * Reviews one seat's moves, made on an empty card or on `from`. A record that stops early is
 * reviewed as far as it goes.
 */
export function review(engine: Engine, record: readonly SeenMove[], from?: Scored): Review {
  const { start, steps } = retraceSolo(engine.variant, record, from);
  let before: Standing = start;
  let choices = choicesOf(engine, start);
  const par = engine.expected(start);
  let total = par;
  const moves: ReviewedMove[] = [];
  for (const step of steps) {
    const move = step.move as Play;
    const { cost, better } = judge(move, before.dice, choices);
    const after = seatAt(step.table, 0);
    choices = choicesOf(engine, after);
    const expected = choices.best?.expected ?? engine.expected(after);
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
