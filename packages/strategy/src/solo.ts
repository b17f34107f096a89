import {
  type Dice,
  isFinished,
  newTable,
  replay,
  type Seat,
  type SeatMove,
  seatAt,
  total,
} from "@tixy/rules";
import type { Play } from "./advice.ts";
import type { Engine } from "./engine.ts";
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

/** The engine's own game on a stream of the dice: a seat's index where dice are independent. */
export function engineGame(engine: Engine, dice: Dice, stream = 0): SoloGame {
  const streamed: Dice = (address, count) => dice({ ...address, stream }, count);
  return playSolo(engine, streamed, (seat) => at(engine.advise(seat), 0).move);
}
