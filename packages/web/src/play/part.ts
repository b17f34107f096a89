import { type Position, type Refusal, ROLLS_PER_TURN, refusal, rolesOf } from "@tixy/rules";
import type { GameInPlayFragment } from "../generated/api.ts";

/** What this device does at its seat. `pair` is both players of a team, side by side. */
export type Part = "alone" | "pair" | "roller" | "keeper";

/** How others bear on a seat's turn: its partner, and the rest of its table. */
export interface Role {
  readonly part: Part;
  /** The dice that the keeper has chosen for the next roll. */
  readonly chosen: readonly number[] | null;
  /** Whether the seat has scored the table's turn, or is out of the game. */
  readonly resting: boolean;
}

export const ALONE: Role = { part: "alone", chosen: null, resting: false };

export function roleAt(
  game: GameInPlayFragment | null | undefined,
  position: Position,
  viewerId: string | undefined,
): Role {
  const seat = game?.mySeat;
  if (!seat) return ALONE;
  const chosen = (position.rollsUsed > 0 && seat.chosen) || null;
  const resting = seat.status !== "PLAYING";
  if (!seat.partner) return { part: game.teams ? "pair" : "alone", chosen, resting };
  const rolls = rolesOf(position).roller === Number(seat.partner.id === viewerId);
  return { part: rolls ? "roller" : "keeper", chosen, resting };
}

/** Why this device cannot do something that its seat could. */
export function whyNotMine(
  { part, chosen, resting }: Role,
  { rollsUsed }: Position,
  deed: "roll" | "keep" | "score",
): Refusal | null {
  if (resting) return refusal("AHEAD_OF_TABLE", "The others are still playing.");
  if (part === "keeper" && deed !== "keep") {
    return refusal("KEEPER_DECIDES", "Your partner rolls and scores this turn.");
  }
  const needsChoice = deed === "roll" && rollsUsed > 0 && rollsUsed < ROLLS_PER_TURN && !chosen;
  if (part === "roller" && (deed === "keep" || needsChoice)) {
    return refusal("KEEPER_DECIDES", "Your partner chooses the dice to keep this turn.");
  }
  return null;
}
