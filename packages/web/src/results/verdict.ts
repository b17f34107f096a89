import { type Verdict, verify } from "@tixy/rules";
import type { GameResultFragment } from "../generated/api.ts";
import { recordOf } from "../moves/record.ts";

/** Plays the site's record of a game again from its seed, which must have this fingerprint. */
export function verdictOn(game: GameResultFragment, seedHash: string): Verdict {
  const { start, moves } = recordOf(game);
  const totals = game.seats.map((seat) => seat.total);
  return verify(start, { seed: game.seed ?? "", seedHash, moves, totals });
}
