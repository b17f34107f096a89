import type { BoxScore, Variant } from "@tixy/rules";
import { boxWorth, figure, resultLabel } from "../wording.ts";

/** What follows "scored". */
export function scoreWords(variant: Variant, { box, points }: BoxScore): string {
  return `${boxWorth(variant, points)}: ${variant.boxes.get(box)?.name}.`;
}

export function totalWords(variant: Variant, total: number): string {
  return `${resultLabel(variant)} ${figure(total)}.`;
}

export function facesAt(dice: readonly number[], places: readonly number[]): string {
  return places.map((at) => dice[at]).join(", ") || "nothing";
}
