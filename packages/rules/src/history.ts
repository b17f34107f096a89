import type { Dice } from "./dice.ts";
import type { Hand } from "./hand.ts";
import type { Move, SeatMove } from "./move.ts";
import { replay, seatAt, type Table } from "./table.ts";

export interface SeenMove {
  readonly move: Move;
  /** The hand that a roll gave, or that was scored. */
  readonly dice: Hand;
}

export interface Step extends SeatMove, SeenMove {
  /** From 1. */
  readonly turn: number;
  /** The table after the move. */
  readonly table: Table;
}

/** A recorded game, move by move. */
export function history(start: Table, moves: readonly SeatMove[], dice: Dice): Step[] {
  let table = start;
  return moves.map((seatMove) => {
    const before = seatAt(table, seatMove.seat);
    table = replay(table, [seatMove], dice);
    const shown = seatMove.move.type === "roll" ? seatAt(table, seatMove.seat) : before;
    const { seat, move } = seatMove;
    return { seat, move, turn: before.card.size + 1, dice: shown.dice, table };
  });
}

/** The same from the hands that a record shows, for a reader who may not have the seed. */
export function retrace(start: Table, moves: readonly (SeatMove & SeenMove)[]): Step[] {
  const throws = moves.flatMap(({ move, dice }) =>
    move.type === "roll" ? [dice.filter((_, at) => !move.keep.includes(at))] : [],
  );
  return history(start, moves, () => throws.shift() ?? []);
}
