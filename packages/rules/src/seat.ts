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

const BETWEEN_TURNS = {
  dice: [],
  rollsUsed: 0,
  called: null,
  kept: [],
  chosen: null,
  tixyThisTurn: false,
} as const;

export const EMPTY_SEAT: Seat = {
  ...BETWEEN_TURNS,
  card: new Map(),
  move: 0,
  extraBonus: 0,
  tixys: 0,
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
  const kept = keep.toSorted();
  const dice = [...thrown];
  for (const [at, face] of seat.dice.entries()) {
    if (kept.includes(at)) dice.splice(at, 0, face);
  }
  const newTixy = !seat.tixyThisTurn && allAlike(dice);
  return {
    ...seat,
    dice,
    kept,
    chosen: null,
    rollsUsed: seat.rollsUsed + 1,
    called: call ?? seat.called,
    move: seat.move + 1,
    tixys: seat.tixys + Number(newTixy),
    tixyThisTurn: seat.tixyThisTurn || newTixy,
    facesThrown: FACES.map((face) => (seat.facesThrown[face - 1] ?? 0) + count(thrown, face)),
  };
}

export function afterScore(variant: Variant, seat: Seat, boxId: string): Seat {
  const points = variant.boxes.get(boxId)?.row.score(seat.dice, seat) ?? 0;
  return {
    ...seat,
    ...BETWEEN_TURNS,
    card: new Map(seat.card).set(boxId, points),
    move: seat.move + 1,
    extraBonus: seat.extraBonus + (variant.extraBonus?.earnedBy(seat.dice, seat.card) ?? 0),
  };
}
