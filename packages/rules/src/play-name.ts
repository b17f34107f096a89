import type { Hand } from "./hand.ts";
import type { Play } from "./move.ts";
import type { Variant } from "./variant.ts";

/** A choice with this hand, as words that can follow "to": "call Sixes and keep 6-6". */
export function playName({ boxes }: Variant, dice: Hand, play: Play): string {
  if (play.type === "score") return `score ${boxes.get(play.box)?.name}`;
  const kept = dice.filter((_, at) => play.keep.includes(at)).sort();
  const roll = kept.length > 0 ? `keep ${kept.join("-")}` : "roll all the dice";
  return play.call ? `call ${boxes.get(play.call)?.row.name} and ${roll}` : roll;
}
