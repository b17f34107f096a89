import { type Move, newTable, VARIANTS, type Verdict, verify } from "@tixy/rules";
import type { GameResultFragment } from "../generated/api.ts";

type Recorded = GameResultFragment["moves"][number];

function moveOf({ kind, keep, box }: Recorded): Move {
  switch (kind) {
    case "ROLL":
      return { type: "roll", keep, call: box ?? undefined };
    case "SCORE":
      return { type: "score", box: box ?? "" };
    case "KEEP":
      return { type: "keep", keep };
    case "FORFEIT":
      return { type: "forfeit" };
  }
}

/** Plays the site's record of a game again from its seed, which must have this fingerprint. */
export function verdictOn(game: GameResultFragment, seedHash: string): Verdict {
  return verify(newTable(VARIANTS[game.variant], { seats: game.seats.length }), {
    seed: game.seed ?? "",
    seedHash,
    moves: game.moves.map((made) => ({ seat: made.seat, move: moveOf(made), dice: made.dice })),
    totals: game.seats.map((seat) => seat.total),
  });
}
