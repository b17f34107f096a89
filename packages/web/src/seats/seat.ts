import type { NamedFragment, OccupiedFragment } from "../generated/api.ts";
import { namesOf } from "../wording.ts";

const CPU_NAMES = { EASY: "Easy", MEDIUM: "Medium", HARD: "Hard" } as const;

export function playersIn({ player, partner }: OccupiedFragment): NamedFragment[] {
  return [player ?? [], partner ?? []].flat();
}

export function seatName(seat: OccupiedFragment): string {
  return seat.cpu ? `${CPU_NAMES[seat.cpu]} CPU` : namesOf(playersIn(seat));
}

/** The players who have yet to score the table's turn. */
export function awaitedAt(seats: readonly OccupiedFragment[]): NamedFragment[] {
  return seats.filter(({ status }) => status === "PLAYING").flatMap(playersIn);
}

export const STATUS_WORDS: Record<OccupiedFragment["status"], string> = {
  PLAYING: "playing",
  WAITING: "has scored",
  FINISHED: "has finished",
  FORFEITED: "out of the game",
};

export function placeName(rank: number): string {
  return `${["First", "Second", "Third", "Fourth"][rank - 1]} place`;
}
