import { allAlike, facesWith, type Hand, hasRun, sum } from "../hand.ts";
import { defineVariant, type Row } from "../variant.ts";
import { faceRows } from "./face-rows.ts";

/** The best score of groups of these sizes, largest first, each of another face; else 0. */
function groups(...sizes: number[]): (hand: Hand) => number {
  return (hand) => {
    const used: number[] = [];
    let points = 0;
    for (const size of sizes) {
      const face = facesWith(hand, size).find((candidate) => !used.includes(candidate));
      if (!face) return 0;
      used.push(face);
      points += size * face;
    }
    return points;
  };
}

const combinations: readonly Row[] = [
  {
    id: "one_pair",
    name: "One pair",
    rule: "Two alike: the sum of the highest pair.",
    example: [6, 6, 4, 2, 1],
    score: groups(2),
  },
  {
    id: "two_pairs",
    name: "Two pairs",
    rule: "Two pairs of different faces: the sum of those four dice.",
    example: [5, 5, 3, 3, 1],
    score: groups(2, 2),
  },
  {
    id: "three_of_a_kind",
    name: "Three of a kind",
    rule: "Three alike: the sum of those three dice.",
    example: [3, 3, 3, 4, 5],
    score: groups(3),
  },
  {
    id: "four_of_a_kind",
    name: "Four of a kind",
    rule: "Four alike: the sum of those four dice.",
    example: [4, 4, 4, 4, 2],
    score: groups(4),
  },
  {
    id: "small_straight",
    name: "Small straight",
    rule: "1-2-3-4-5: 15.",
    example: [1, 2, 3, 4, 5],
    score: (hand) => (hasRun(hand, 1, 5) ? 15 : 0),
  },
  {
    id: "large_straight",
    name: "Large straight",
    rule: "2-3-4-5-6: 20.",
    example: [2, 3, 4, 5, 6],
    score: (hand) => (hasRun(hand, 2, 6) ? 20 : 0),
  },
  {
    id: "full_house",
    name: "Full house",
    rule: "Three of one face and two of another: the sum. Five alike do not count.",
    example: [5, 5, 5, 3, 3],
    score: groups(3, 2),
  },
  {
    id: "chance",
    name: "Chance",
    rule: "Any hand: the sum.",
    example: [6, 5, 5, 4, 2],
    score: sum,
  },
  {
    id: "yatzy",
    name: "Yatzy",
    rule: "Five alike: 50.",
    example: [2, 2, 2, 2, 2],
    score: (hand) => (allAlike(hand) ? 50 : 0),
  },
];

export const yatzy = defineVariant({
  id: "YATZY",
  name: "Yatzy",
  summary: "The Scandinavian classic: five dice and fifteen boxes, in any order.",
  dice: 5,
  allAlikeName: "Yatzy",
  sections: [
    { id: "upper", name: "Upper", rows: faceRows, bonus: { threshold: 63, points: 50 } },
    { id: "lower", name: "Lower", rows: combinations },
  ],
});
