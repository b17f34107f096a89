import { allAlike, facesWith, type Hand, hasRun, sum } from "../hand.ts";
import type { Row } from "../variant.ts";

/** The best score of groups of these sizes, largest first, each of another face; else 0. */
export function groups(...sizes: number[]): (hand: Hand) => number {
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

export const onePair: Row = {
  id: "one_pair",
  name: "One pair",
  rule: "Two alike: the sum of the highest pair.",
  example: [6, 6, 4, 2, 1],
  score: groups(2),
};

export const twoPairs: Row = {
  id: "two_pairs",
  name: "Two pairs",
  rule: "Two pairs of different faces: the sum of those four dice.",
  example: [5, 5, 3, 3, 1],
  score: groups(2, 2),
};

export const threeOfAKind: Row = {
  id: "three_of_a_kind",
  name: "Three of a kind",
  rule: "Three alike: the sum of those three dice.",
  example: [3, 3, 3, 4, 5],
  score: groups(3),
};

export const fourOfAKind: Row = {
  id: "four_of_a_kind",
  name: "Four of a kind",
  rule: "Four alike: the sum of those four dice.",
  example: [4, 4, 4, 4, 2],
  score: groups(4),
};

export const smallStraight: Row = {
  id: "small_straight",
  name: "Small straight",
  rule: "1-2-3-4-5: 15.",
  example: [1, 2, 3, 4, 5],
  score: (hand) => (hasRun(hand, 1, 5) ? 15 : 0),
};

export const largeStraight: Row = {
  id: "large_straight",
  name: "Large straight",
  rule: "2-3-4-5-6: 20.",
  example: [2, 3, 4, 5, 6],
  score: (hand) => (hasRun(hand, 2, 6) ? 20 : 0),
};

export const fullHouse: Row = {
  id: "full_house",
  name: "Full house",
  rule: "Three of one face and two of another: the sum of those five dice. Five alike do not count.",
  example: [5, 5, 5, 3, 3],
  score: groups(3, 2),
};

export const chance: Row = {
  id: "chance",
  name: "Chance",
  rule: "Any hand: the sum.",
  example: [6, 5, 5, 4, 2],
  score: sum,
};

export const fiveAlike: Row = {
  id: "yatzy",
  name: "Yatzy",
  rule: "Five alike: 50.",
  example: [2, 2, 2, 2, 2],
  score: (hand) => (allAlike(hand) ? 50 : 0),
};
