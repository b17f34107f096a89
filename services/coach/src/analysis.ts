import {
  diceFromSeed,
  hasHints,
  history,
  newTable,
  type Play,
  type Step,
  seatAt,
} from "@tixy/rules";
import { failure, type SeatRecord } from "@tixy/service-kit";
import {
  type Engine,
  engineFor,
  engineGame,
  onStream,
  type ReviewedMove,
  retraceSolo,
  review,
} from "@tixy/strategy";

// A field given as a function is worked out only if it is asked for.

export type ReviewView = ReturnType<typeof reviewOf>;

function viewAdvice(move: Play, expected: number) {
  return move.type === "roll"
    ? { keep: [...move.keep].sort(), call: move.call, expected }
    : { box: move.box, expected };
}

export function hintFor({ variant, mode, status, moves }: SeatRecord) {
  if (!hasHints(mode)) throw failure("FORBIDDEN", "Hints are given only in Practice games.");
  if (status !== "PLAYING") return [];
  const engine = engineFor(variant);
  const { end } = retraceSolo(engine.variant, moves);
  return engine.advise(end).map(({ move, expected }) => viewAdvice(move, expected));
}

function viewMove({ turn, before, move, better, cost, luck, expected }: ReviewedMove) {
  const beforeDice = expected - luck;
  return {
    turn,
    dice: [...before.dice],
    rollsUsed: before.rollsUsed,
    played: viewAdvice(move, beforeDice),
    better: better && viewAdvice(better, beforeDice + cost),
    cost,
    luck,
    expected,
  };
}

/** The final total to expect before the first turn, and after each. */
function expectedByTurn(engine: Engine, steps: readonly Step[]): number[] {
  const scores = steps.filter(({ move }) => move.type === "score");
  return [engine.par, ...scores.map(({ table }) => engine.expected(seatAt(table, 0)))];
}

function onSameDice(engine: Engine, { seed, stream }: NonNullable<SeatRecord["source"]>) {
  const dice = onStream(diceFromSeed(seed), stream);
  const { total, seat, moves } = engineGame(engine, dice);
  return {
    total,
    filled: [...seat.card].map(([box, points]) => ({ box, points })),
    expectedByTurn: () => expectedByTurn(engine, history(newTable(engine.variant), moves, dice)),
  };
}

export function reviewOf({ variant, status, moves, source }: SeatRecord) {
  if (status !== "FINISHED") {
    throw failure("FORBIDDEN", "A game can be reviewed once you have filled every box.");
  }
  const engine = engineFor(variant);
  const reviewed = review(engine, moves);
  return {
    ...reviewed,
    moves: reviewed.moves.map(viewMove),
    expectedByTurn: () => expectedByTurn(engine, retraceSolo(engine.variant, moves).steps),
    engineGame: () => source && onSameDice(engine, source),
  };
}
