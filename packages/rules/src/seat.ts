import { allAlike, count, FACES, type Face, sum } from "./hand.ts";
import type { Position } from "./position.ts";
import type { Variant } from "./variant.ts";

/** One scorecard, with the turn in progress on it. */
export interface Seat extends Position {
  /** How many rolls and scores it has made. */
  readonly move: number;
  /** The positions that the turn's latest roll kept. */
  readonly kept: readonly number[];
  /** In a team, the keeper's choice for the next roll. */
  readonly chosen: readonly number[] | null;
  readonly extraBonus: number;
  /** The turns in which all dice showed alike after any roll. */
  readonly tixys: number;
  readonly tixyThisTurn: boolean;
  /** How often each face was thrown, ones first. */
  readonly facesThrown: readonly number[];
  readonly forfeited: boolean;
}

// Seats are written out in full and in one order. V8 then gives them all one shape, which it does not
// do for copies of copies.
export const EMPTY_SEAT: Seat = {
  card: new Map(),
  dice: [],
  rollsUsed: 0,
  called: null,
  move: 0,
  kept: [],
  chosen: null,
  extraBonus: 0,
  tixys: 0,
  tixyThisTurn: false,
  facesThrown: FACES.map(() => 0),
  forfeited: false,
};

export function diceRolled(seat: Seat): number {
  return sum(seat.facesThrown);
}

/** The thrown faces go to the released positions, left to right. */
export function afterRoll(
  seat: Seat,
  { keep, call }: { keep: readonly number[]; call?: string | undefined },
  thrown: readonly Face[],
): Seat {
  const kept = [...seat.dice.keys()].filter((at) => keep.includes(at));
  const dice = [...thrown];
  for (const at of kept) dice.splice(at, 0, seat.dice[at] as Face);
  const newTixy = !seat.tixyThisTurn && allAlike(dice);
  return {
    card: seat.card,
    dice,
    rollsUsed: seat.rollsUsed + 1,
    called: call ?? seat.called,
    move: seat.move + 1,
    kept,
    chosen: null,
    extraBonus: seat.extraBonus,
    tixys: seat.tixys + Number(newTixy),
    tixyThisTurn: seat.tixyThisTurn || newTixy,
    facesThrown: FACES.map((face) => (seat.facesThrown[face - 1] ?? 0) + count(thrown, face)),
    forfeited: seat.forfeited,
  };
}

export function afterScore(variant: Variant, seat: Seat, boxId: string): Seat {
  const points = variant.boxes.get(boxId)?.row.score(seat.dice, seat) ?? 0;
  return {
    card: new Map(seat.card).set(boxId, points),
    dice: [],
    rollsUsed: 0,
    called: null,
    move: seat.move + 1,
    kept: [],
    chosen: null,
    extraBonus: seat.extraBonus + (variant.extraBonus?.earnedBy(seat.dice, seat.card) ?? 0),
    tixys: seat.tixys,
    tixyThisTurn: false,
    facesThrown: seat.facesThrown,
    forfeited: seat.forfeited,
  };
}
