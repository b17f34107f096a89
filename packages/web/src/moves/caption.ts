import { type Step, seatAt } from "@tixy/rules";
import { facesAt, scoreWords } from "../news/words.ts";

/** What a move did, in a sentence. */
export function captionOf({ seat, move, dice, table }: Step): string {
  const { card, rollsUsed } = seatAt(table, seat);
  const { boxes } = table.variant;
  switch (move.type) {
    case "roll": {
      const call = move.call ? ` Called ${boxes.get(move.call)?.row.name}.` : "";
      const keep = move.keep.length > 0 ? ` Kept ${facesAt(dice, move.keep)}.` : "";
      return `Roll ${rollsUsed}: ${dice.join(", ")}.${keep}${call}`;
    }
    case "score":
      return `Scored ${scoreWords(table.variant, { box: move.box, points: card.get(move.box) ?? 0 })}`;
    case "keep":
      return `Chose to keep ${facesAt(dice, move.keep)}.`;
    case "forfeit":
      return table.seats.length > 1 ? "Left the game, or was removed." : "Abandoned the game.";
  }
}
