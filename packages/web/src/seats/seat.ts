import { cpuName } from "../cpu/names.ts";
import type { NamedFragment, OccupiedFragment } from "../generated/api.ts";
import { namesOf } from "../wording.ts";

export function playersIn({ player, partner }: OccupiedFragment): NamedFragment[] {
  return [player ?? [], partner ?? []].flat();
}

export function seatName(seat: OccupiedFragment): string {
  return seat.cpu ? cpuName(seat.index, seat.cpu) : namesOf(playersIn(seat));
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
