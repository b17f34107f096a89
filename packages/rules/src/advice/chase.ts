import { FACES, type Hand, sum } from "../hand.ts";
import { ROLLS_PER_TURN } from "../position.ts";
import { type Fraction, fraction } from "./fraction.ts";

/** What a final hand is worth, whatever the order of its dice. A whole number from -80 to 80. */
export type Worth = (hand: Hand) => number;

export interface Chase {
  readonly dice: number;
  /** The dice that stay out of the next roll. */
  readonly keep?: Hand;
  /** How many rolls are left. */
  readonly rolls?: number;
}

/** Six dice fall in 46,656 orders but make only 462 hands, so each hand is worked out once. */
function oncePerHand(worth: Worth): Worth {
  const known = new Map<string, number>();
  return (hand) => {
    const key = hand.toSorted().join("");
    const value = known.get(key) ?? worth(hand);
    known.set(key, value);
    return value;
  };
}

/** The average worth of keeping some dice and throwing the rest, times 6 to the power of `dice`. */
function keeping(dice: number, worth: Worth): Worth {
  const overAllThrows: Worth = oncePerHand((kept) =>
    kept.length === dice ? worth(kept) : sum(FACES.map((face) => overAllThrows([...kept, face]))),
  );
  return (kept) => overAllThrows(kept) * FACES.length ** kept.length;
}

/** A hand is worth as much as the best part of it to keep. Keeping it all stands for scoring it. */
function choosing(worthOfKeep: Worth): Worth {
  const best: Worth = oncePerHand((hand) =>
    Math.max(worthOfKeep(hand), ...hand.map((_, at) => best(hand.toSpliced(at, 1)))),
  );
  return best;
}

/**
 * The average worth of a turn that is played for that alone, with the best keep at each roll. It is
 * exact: it counts in whole numbers, and 80 times the 6^18 ways of three rolls is below 2^53.
 */
export function average(
  worth: Worth,
  { dice, keep = [], rolls = ROLLS_PER_TURN }: Chase,
): Fraction {
  let worthOfKeep = keeping(dice, worth);
  for (let left = 1; left < rolls; left++) worthOfKeep = keeping(dice, choosing(worthOfKeep));
  return fraction(worthOfKeep(keep), FACES.length ** (dice * rolls));
}
