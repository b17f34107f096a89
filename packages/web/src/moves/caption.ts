import { type Step, seatAt } from "@tixy/rules";
import { boxWorth } from "../wording.ts";

/** What a move did, in a sentence. */
export function captionOf({ seat, move, dice, table }: Step): string {
  const { card, rollsUsed } = seatAt(table, seat);
  const { boxes } = table.variant;
  const kept = (keep: readonly number[]) => keep.map((at) => dice[at]).join(", ");
  switch (move.type) {
    case "roll": {
      const call = move.call ? ` Called ${boxes.get(move.call)?.row.name}.` : "";
      const keep = move.keep.length > 0 ? ` Kept ${kept(move.keep)}.` : "";
      return `Roll ${rollsUsed}: ${dice.join(", ")}.${keep}${call}`;
    }
    case "score":
      return `Scored ${boxWorth(table.variant, card.get(move.box) ?? 0)}: ${boxes.get(move.box)?.name}.`;
    case "keep":
      return `Chose to keep ${kept(move.keep) || "nothing"}.`;
    case "forfeit":
      return table.seats.length > 1 ? "Left the game, or was removed." : "Abandoned the game.";
  }
}
