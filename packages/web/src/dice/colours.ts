import type { Face } from "@tixy/rules";

/** On a child's dice and pad, faces that match have one colour too. All are light, under dark pips. */
export const BRIGHT: Record<Face, string> = {
  1: "#fffaec",
  2: "#ffdd55",
  3: "#8fdc7c",
  4: "#7ccbff",
  5: "#d3aeff",
  6: "#ff9d8a",
};
