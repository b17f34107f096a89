import { allAlike, facesWith, hasRun, sum } from "../hand.ts";
import { defineVariant, type Row, type Section } from "../variant.ts";
import { faceRows } from "./face-rows.ts";

const high: Row = {
  id: "high",
  name: "High",
  rule: "The sum of all five dice. You want it high.",
  example: [6, 6, 5, 5, 4],
  score: sum,
};

const low: Row = {
  id: "low",
  name: "Low",
  rule: "The sum of all five dice. You want it low.",
  example: [1, 1, 2, 2, 3],
  score: sum,
};

const straight: Row = {
  id: "straight",
  name: "Straight",
  rule: "1-2-3-4-5 or 2-3-4-5-6: 66 after one roll, 56 after two, 46 after three.",
  example: [2, 3, 4, 5, 6],
  score: (hand, { rollsUsed }) =>
    hasRun(hand, 1, 5) || hasRun(hand, 2, 6) ? 66 - 10 * (rollsUsed - 1) : 0,
};

const fullHouse: Row = {
  id: "full_house",
  name: "Full house",
  rule: "Three of one face and two of another, or five alike: the sum + 30.",
  example: [5, 5, 5, 3, 3],
  score: (hand) => {
    const threeAndTwo = facesWith(hand, 3).length === 1 && facesWith(hand, 2).length === 2;
    return threeAndTwo || allAlike(hand) ? sum(hand) + 30 : 0;
  },
};

const fourOfAKind: Row = {
  id: "four_of_a_kind",
  name: "Four of a kind",
  rule: "Four or five alike: four of those dice + 40.",
  example: [4, 4, 4, 4, 2],
  score: (hand) => {
    const [face] = facesWith(hand, 4);
    return face ? 4 * face + 40 : 0;
  },
};

const fiveAlike: Row = {
  id: "tixy",
  name: "Tixy",
  rule: "Five alike: the sum + 50.",
  example: [6, 6, 6, 6, 6],
  score: (hand) => (allAlike(hand) ? sum(hand) + 50 : 0),
};

const middle: Section = {
  id: "middle",
  name: "Middle",
  rows: [high, low],
  formula: {
    text: "(High − Low) × Ones",
    value: (pointsIn) => {
      const [highest, lowest, ones] = [pointsIn("high"), pointsIn("low"), pointsIn("ones")];
      if (highest === undefined || lowest === undefined || ones === undefined) return undefined;
      // Multiplied out, because a negative difference times no ones would be -0.
      return highest * ones - lowest * ones;
    },
  },
};

export const tixy = defineVariant({
  id: "TIXY",
  name: "Tixy",
  summary: "Five dice and four columns, each filled by its own rule. A good game passes 1000.",
  dice: 5,
  allAlikeName: "Tixy",
  columns: [
    { id: "down", name: "Down", order: "down" },
    { id: "free", name: "Free", order: "free" },
    { id: "up", name: "Up", order: "up" },
    { id: "call", name: "Call", order: "call" },
  ],
  sections: [
    { id: "upper", name: "Upper", rows: faceRows, bonus: { threshold: 60, points: 30 } },
    middle,
    { id: "lower", name: "Lower", rows: [straight, fullHouse, fourOfAKind, fiveAlike] },
  ],
});
