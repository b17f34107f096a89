import {
  type Dice,
  isFinished,
  isPlay,
  newTable,
  type Play,
  replay,
  retrace,
  type Seat,
  type SeatMove,
  type SeenMove,
  seatAt,
  total,
  type Variant,
} from "@tixy/rules";
import type { Engine } from "./engine.ts";
import type { Scored } from "./forecast.ts";
import { at } from "./lists.ts";

export interface SoloGame {
  readonly total: number;
  /** With the full card. */
  readonly seat: Seat;
  /** All by seat 0, ready for `history`. */
  readonly moves: readonly SeatMove[];
}

/** Plays a whole game through the rules, on stream 0 of the dice. */
export function playSolo({ variant }: Engine, dice: Dice, choose: (seat: Seat) => Play): SoloGame {
  let table = newTable(variant);
  const moves: SeatMove[] = [];
  while (!isFinished(table)) {
    const move = { seat: 0, move: choose(seatAt(table, 0)) };
    table = replay(table, [move], dice);
    moves.push(move);
  }
  const seat = seatAt(table, 0);
  return { total: total(variant, seat), seat, moves };
}

export function engineGame(engine: Engine, dice: Dice): SoloGame {
  return playSolo(engine, dice, (seat) => at(engine.advise(seat), 0).move);
}

/** Gives a solo game the dice that another seat had. */
export function onStream(dice: Dice, stream: number): Dice {
  return (address, count) => dice({ ...address, stream }, count);
}

/** One seat's moves as a game of its own, on an empty card or on `from`. */
export function retraceSolo(variant: Variant, record: readonly SeenMove[], from?: Scored) {
  const empty = newTable(variant);
  const start = from ? { ...seatAt(empty, 0), ...from } : seatAt(empty, 0);
  // A team's choice of dice is repeated by the roll that follows it.
  const plays = record.filter(({ move }) => isPlay(move));
  const steps = retrace(
    { ...empty, seats: [start], turnsDone: start.card.size },
    plays.map(({ move, dice }) => ({ seat: 0, move, dice })),
  );
  return { start, steps, end: steps.at(-1)?.table.seats[0] ?? start };
}
