import type { Dice } from "./dice.ts";
import type { Hand } from "./hand.ts";
import type { SeatMove } from "./move.ts";
import { replay, seatAt, type Table } from "./table.ts";

export interface Step extends SeatMove {
  /** From 1. */
  readonly turn: number;
  /** The hand that a roll gave, or that was scored. */
  readonly dice: Hand;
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
    return { ...seatMove, turn: before.card.size + 1, dice: shown.dice, table };
  });
}
