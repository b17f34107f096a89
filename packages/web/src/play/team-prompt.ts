import { ROLLS_PER_TURN, rolesOf, sameMove } from "@tixy/rules";
import { counted } from "../wording.ts";
import type { Turn } from "./turn.ts";

/** Whether the roller has been told of the dice that the keeper's screen shows as kept. */
export function isPassedOn({ keep, chosen }: Turn): boolean {
  return chosen !== null && sameMove({ type: "keep", keep }, { type: "keep", keep: chosen });
}

export function awaitsPartner({ part, chosen, pick, position: { rollsUsed } }: Turn): boolean {
  const keepersMove = rollsUsed > 0 && rollsUsed < ROLLS_PER_TURN && !chosen;
  return keepersMove ? part === "roller" && !pick : part === "keeper";
}

export function keptWords({ keep, variant }: Turn): string {
  if (keep.length === 0) return "no dice";
  return keep.length === variant.dice ? "all dice" : counted(keep.length, "die", "dice");
}

/** The two at one device go by number. */
export function pairNames({ position }: Turn): { roller: string; keeper: string } {
  const { roller, keeper } = rolesOf(position);
  return { roller: `Player ${roller + 1}`, keeper: `Player ${keeper + 1}` };
}

/** Whose part comes next in a team. Nothing for a player who is alone at their seat. */
export function teamPromptFor(turn: Turn): string | undefined {
  const { part, chosen, noRoll, position } = turn;
  const [unrolled, spent] = [position.rollsUsed === 0, position.rollsUsed === ROLLS_PER_TURN];
  switch (part) {
    case "alone":
      return undefined;
    case "pair": {
      const { roller, keeper } = pairNames(turn);
      if (unrolled) return `${roller}, roll the dice.`;
      if (spent) return `No rolls left. ${roller}, pick a box.`;
      return `${keeper}, tap the dice to keep. Then ${roller} rolls again or picks a box.`;
    }
    case "keeper":
      if (unrolled) return "You keep this turn. Your partner is about to roll.";
      if (spent) return "No rolls left. Your partner picks the box.";
      if (isPassedOn(turn)) return "Your partner sees your choice. You can still change it.";
      return "Tap the dice to keep, then press Keep to tell your partner.";
    case "roller":
      if (unrolled) return "You roll and score this turn, and your partner keeps.";
      if (spent) return undefined;
      if (!chosen) return "Your partner is choosing dice to keep. You can also pick a box now.";
      return `Your partner keeps ${keptWords(turn)}. ${noRoll ? "Pick" : "Roll again, or pick"} a box.`;
  }
}
