import { diceFromSeed, hashSeed } from "./dice.ts";
import type { SeatMove } from "./move.ts";
import { isFinished, play, seatAt, type Table } from "./table.ts";
import { total } from "./tally.ts";

/** What a site says of a finished game. */
export interface GameClaim {
  readonly seed: string;
  readonly seedHash: string;
  /** Every move, with the hand that a roll is said to have given or a score to have used. */
  readonly moves: readonly (SeatMove & { readonly dice: readonly number[] })[];
  /** By seat. */
  readonly totals: readonly number[];
}

export type Verdict =
  | { readonly fair: true; readonly rolls: number }
  | { readonly fair: false; readonly problem: string };

const unfair = (problem: string): Verdict => ({ fair: false, problem });

/** Checks that the seed is the one committed to, and gives every hand and total of a whole game. */
export function verify(start: Table, claim: GameClaim): Verdict {
  if (!/^[0-9a-f]{64}$/.test(claim.seed) || hashSeed(claim.seed) !== claim.seedHash) {
    return unfair("The seed does not match the fingerprint shown at the start.");
  }
  const dice = diceFromSeed(claim.seed);
  let table = start;
  let rolls = 0;
  for (const [index, claimed] of claim.moves.entries()) {
    const before = table.seats[claimed.seat];
    if (!before) return unfair(`Move ${index + 1} is by a seat that is not at the table.`);
    const played = play(table, claimed, dice);
    if (!played.ok) return unfair(`Move ${index + 1} is against the rules.`);
    table = played.table;
    const shown = claimed.dice.join("-");
    const held = before.dice.join("-");
    if (claimed.move.type === "score" && shown !== held) {
      return unfair(`Move ${index + 1} scored ${shown}, but the hand was ${held}.`);
    }
    if (claimed.move.type !== "roll") continue;
    rolls++;
    const hand = seatAt(table, claimed.seat).dice.join("-");
    if (shown !== hand) return unfair(`Roll ${rolls} showed ${shown}, but the seed gives ${hand}.`);
  }
  if (!isFinished(table)) return unfair("The moves stop before the end of the game.");
  const totals = table.seats.map((seat) => total(table.variant, seat));
  if (totals.join() !== claim.totals.join()) {
    return unfair("The moves do not add up to the total shown.");
  }
  return { fair: true, rolls };
}
