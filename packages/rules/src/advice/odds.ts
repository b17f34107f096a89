import type { Hand } from "../hand.ts";
import { ROLLS_PER_TURN } from "../position.ts";
import type { Row, Variant } from "../variant.ts";
import { average, type Chase } from "./chase.ts";
import type { Fraction } from "./fraction.ts";

/** One line of a table of odds. */
export interface Odds {
  readonly label: string;
  /** That the first roll scores in the row. */
  readonly firstRoll: Fraction;
  /** That a turn does, when every keep is the best one for that alone. */
  readonly wholeTurn: Fraction;
}

export function rowOf(variant: Variant, id: string): Row {
  const row = variant.rows.find((each) => each.id === id);
  if (!row) throw new RangeError(`${variant.name} has no row ${id}`);
  return row;
}

/** On an empty card, so that no hand is a joker. */
export function pointsFor(row: Row, hand: Hand): number {
  return row.score(hand, { rollsUsed: 1, card: new Map() });
}

/** The chance of more than zero in a row: in a whole turn, unless `from` says otherwise. */
export function chanceOf(variant: Variant, rowId: string, from?: Omit<Chase, "dice">): Fraction {
  const row = rowOf(variant, rowId);
  return average((hand) => Number(pointsFor(row, hand) > 0), { dice: variant.dice, ...from });
}

/** The same chance, for a player who keeps these dice after the first roll. */
export function chanceKeeping(variant: Variant, rowId: string, keep: Hand): Fraction {
  return chanceOf(variant, rowId, { keep, rolls: ROLLS_PER_TURN - 1 });
}

export function oddsOf(variant: Variant, rowIds: readonly string[]): Odds[] {
  return rowIds.map((id) => ({
    label: rowOf(variant, id).name,
    firstRoll: chanceOf(variant, id, { rolls: 1 }),
    wholeTurn: chanceOf(variant, id),
  }));
}
