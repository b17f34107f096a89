import { diceFromSeed, hashSeed } from "./dice.ts";
import type { SeatMove } from "./move.ts";
import { play, seatAt, type Table } from "./table.ts";
import { total } from "./tally.ts";

/** What a site says of a finished game. */
export interface GameClaim {
  readonly seed: string;
  readonly seedHash: string;
  /** Every move, each roll with the hand that it is said to have given. */
  readonly moves: readonly (SeatMove & { readonly dice: readonly number[] })[];
  /** By seat. */
  readonly totals: readonly number[];
}

export type Verdict =
  | { readonly fair: true; readonly rolls: number }
  | { readonly fair: false; readonly problem: string };

const unfair = (problem: string): Verdict => ({ fair: false, problem });

/** Checks that the seed is the one committed to, and that it gives every roll and total. */
export function verify(start: Table, claim: GameClaim): Verdict {
  if (!/^[0-9a-f]{64}$/.test(claim.seed) || hashSeed(claim.seed) !== claim.seedHash) {
    return unfair("The seed does not match the fingerprint shown at the start.");
  }
  const dice = diceFromSeed(claim.seed);
  let table = start;
  let rolls = 0;
  for (const [index, claimed] of claim.moves.entries()) {
    const played = play(table, claimed, dice);
    if (!played.ok) return unfair(`Move ${index + 1} is against the rules.`);
    table = played.table;
    if (claimed.move.type !== "roll") continue;
    rolls++;
    const hand = seatAt(table, claimed.seat).dice.join("-");
    if (hand !== claimed.dice.join("-")) {
      return unfair(`Roll ${rolls} showed ${claimed.dice.join("-")}, but the seed gives ${hand}.`);
    }
  }
  if (table.seats.some((seat, index) => total(table.variant, seat) !== claim.totals[index])) {
    return unfair("The moves do not add up to the total shown.");
  }
  return { fair: true, rolls };
}
