import { type Hand, type Move, newTable, retrace, type Step, VARIANTS } from "@tixy/rules";
import type { GameRecordFragment } from "../generated/api.ts";

type Recorded = GameRecordFragment["moves"][number];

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

/** The site's record of a game, in the form that the rules read. */
export function recordOf(game: GameRecordFragment) {
  const { sameDice, teams } = game;
  return {
    start: newTable(VARIANTS[game.variant], { seats: game.seats.length, sameDice, teams }),
    moves: game.moves.map((made) => ({
      seat: made.seat,
      move: moveOf(made),
      dice: made.dice as Hand,
    })),
  };
}

/** The dice come from the record, since a Daily's seed is secret until its day closes. */
export function stepsOf(game: GameRecordFragment): Step[] {
  const { start, moves } = recordOf(game);
  return retrace(start, moves);
}
