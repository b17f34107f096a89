import { count, FACES, type Face } from "../hand.ts";
import type { Row } from "../variant.ts";

const NAMES: Record<Face, string> = {
  1: "Ones",
  2: "Twos",
  3: "Threes",
  4: "Fours",
  5: "Fives",
  6: "Sixes",
};

export function faceRow(face: Face): Row {
  return {
    id: NAMES[face].toLowerCase(),
    name: NAMES[face],
    rule: `The sum of the dice that show ${face}.`,
    example: [face, face, face, ...FACES.filter((other) => other !== face).slice(1, 3)],
    score: (hand) => face * count(hand, face),
  };
}

/** Ones to Sixes, which every variant scores alike. */
export const faceRows: readonly Row[] = FACES.map(faceRow);
