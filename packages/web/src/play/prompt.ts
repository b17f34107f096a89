import { ROLLS_PER_TURN } from "@tixy/rules";
import { boxWorth } from "../wording.ts";
import { teamPromptFor } from "./team-prompt.ts";
import type { Turn } from "./turn.ts";

function promptForChild({ position: { rollsUsed }, pick }: Turn): string {
  if (rollsUsed === 0) return "Roll the dice!";
  if (pick) return "Tap it again!";
  return rollsUsed < ROLLS_PER_TURN ? "Keep dice that match." : "Tap a picture.";
}

/** What the table tells the player to do next. It has two short lines on a phone. */
export function promptFor(turn: Turn): string {
  const { variant, position, pick, call, offer, forced, noRoll } = turn;
  const box = offer && variant.boxes.get(offer.box);

  if (variant.forChildren) return promptForChild(turn);
  const forTeam = !pick && teamPromptFor(turn);
  if (forTeam) return forTeam;
  const extra =
    position.rollsUsed > 0 && variant.extraBonus?.earnedBy(position.dice, position.card);
  const bonus = extra ? ` It earns a bonus of ${extra} too.` : "";

  if (position.rollsUsed === 0) {
    return position.card.size === 0 ? variant.summary : "Roll for your next turn.";
  }
  if (box) {
    const points = boxWorth(variant, offer.points);
    if (call) {
      return `${box.row.name}: score ${points} now, or call it and roll. Then no other box will do.`;
    }
    if (pick) return `${box.name}: ${points}. Tap it again to score.${bonus}`;
    return `You called ${box.row.name}, so this turn goes there. It is worth ${points}.`;
  }
  if (forced) return forced.message + bonus;
  if (noRoll?.reason === "CALL_REQUIRED") {
    return "Only Call boxes are left. Pick one, then score it now or call it and roll.";
  }
  if (position.rollsUsed === ROLLS_PER_TURN) return "No rolls left. Pick a box to see its worth.";
  return "Tap dice to keep them and roll again, or pick a box to see its worth.";
}
