import type { GameResultFragment } from "../generated/api.ts";
import { seatName } from "../seats/seat.ts";
import { gameName } from "../variant-name.ts";

/** How a finished game went, from the viewer's side. */
export function titleOf(game: GameResultFragment): string {
  const { seats, mySeat } = game;
  if (!mySeat) return `A game of ${gameName(game)}`;
  const winner = seats.find(({ rank, status }) => rank === 1 && status === "FINISHED");
  if (!winner) return "Game abandoned";
  if (seats.length === 1) return "Well played";
  if (winner.id === mySeat.id) return "You win!";
  return `${seatName(winner)} ${winner.partner ? "win" : "wins"}`;
}
