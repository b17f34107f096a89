import type { OccupiedFragment } from "../generated/api.ts";
import type { SittingState } from "../play/mirror.ts";
import { namesOf } from "../wording.ts";
import { awaitedAt } from "./seat.ts";

/** What to tell a viewer who has nothing to do until the other seats have played. */
export function waitingWords(seats: readonly OccupiedFragment[], { game, scoring }: SittingState) {
  const mine = game?.mySeat;
  if (mine?.status === "FORFEITED") return "You are out of this game. The others play on.";
  const awaited = awaitedAt(seats.filter(({ id }) => id !== mine?.id));
  if (mine?.status === "PLAYING" && !(scoring && awaited.length > 0)) return undefined;
  return `Waiting for ${namesOf(awaited) || "the others"}.`;
}
