import type { Dice } from "./dice.ts";
import type { Hand } from "./hand.ts";
import type { Move, SeatMove } from "./move.ts";
import { replay, seatAt, type Table } from "./table.ts";

export interface SeenMove {
  readonly move: Move;
  /** The hand that a roll gave, or that was scored. */
  readonly dice: Hand;
}

/** A move with what the table saw of it. */
export interface MadeMove extends SeatMove, SeenMove {
  /** From 1. */
  readonly turn: number;
}

export interface Step extends MadeMove {
  /** The table after the move. */
  readonly table: Table;
}

export function madeMove(before: Table, { seat, move }: SeatMove, after: Table): MadeMove {
  const { dice } = seatAt(move.type === "roll" ? after : before, seat);
  return { seat, move, turn: seatAt(before, seat).card.size + 1, dice };
}

/** A recorded game, move by move. */
export function history(start: Table, moves: readonly SeatMove[], dice: Dice): Step[] {
  let table = start;
  return moves.map((seatMove) => {
    const before = table;
    table = replay(table, [seatMove], dice);
    return Object.assign(madeMove(before, seatMove, table), { table });
  });
}

/** The same from the hands that a record shows, for a reader who may not have the seed. */
export function retrace(start: Table, moves: readonly (SeatMove & SeenMove)[]): Step[] {
  const throws = moves.flatMap(({ move, dice }) =>
    move.type === "roll" ? [dice.filter((_, at) => !move.keep.includes(at))] : [],
  );
  return history(start, moves, () => throws.shift() ?? []);
}
