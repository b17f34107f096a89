import { allAlike, sum } from "../hand.ts";
import { type Award, defineVariant, type Row } from "../variant.ts";
import { faceRow } from "./face-rows.ts";
import { chance, fullHouse, largeStraight, smallStraight } from "./yatzy-rows.ts";

const COLUMNS = ["1", "2", "3", "4"];

const [fours, fives, sixes] = [faceRow(4), faceRow(5), faceRow(6)];

const straight: Row = {
  id: "straight",
  name: "Straight",
  rule: "1-2-3-4-5: 15. 2-3-4-5-6: 20.",
  example: largeStraight.example,
  score: (hand, turn) => smallStraight.score(hand, turn) + largeStraight.score(hand, turn),
};

const choice: Row = { ...chance, id: "choice", name: "Choice" };

const fiveAlike: Row = {
  id: "balut",
  name: "Balut",
  rule: "Five alike: the sum + 20.",
  example: [4, 4, 4, 4, 4],
  score: (hand) => (allAlike(hand) ? sum(hand) + 20 : 0),
};

const scored = (filled: readonly number[]) => filled.filter((box) => box > 0).length;

function forRowSum({ id, name }: Row, goal: number): Award {
  return {
    rowId: id,
    label: name,
    rule: `2 points if the row adds up to ${goal} or more.`,
    progress: (filled) => ({
      reached: sum(filled),
      goal,
      points: sum(filled) >= goal ? 2 : 0,
      prize: 2,
    }),
  };
}

function forNoZero({ id, name }: Row, points: number): Award {
  return {
    rowId: id,
    label: name,
    rule: `${points} points if all four boxes score.`,
    progress: (filled) => {
      const [reached, goal] = [scored(filled), COLUMNS.length];
      const prize = reached === filled.length ? points : 0;
      return { reached, goal, points: reached === goal ? points : 0, prize };
    },
  };
}

const forEachBalut: Award = {
  rowId: fiveAlike.id,
  label: fiveAlike.name,
  rule: "2 points for each Balut.",
  progress: (filled) => ({
    reached: scored(filled),
    goal: COLUMNS.length,
    points: 2 * scored(filled),
    prize: 2 * (scored(filled) + COLUMNS.length - filled.length),
  }),
};

/** Each of these sums is worth one point more than the one before. */
const STEPS = [300, 350, 400, 450, 500, 550, 600, 650];

const forCardSum: Award = {
  label: "Sum of all boxes",
  rule: "−2 points below 300, −1 from 300, and one more for each further 50, up to 6 from 650.",
  progress: (filled) => {
    const reached = sum(filled);
    return {
      reached,
      goal: STEPS.find((step) => reached < step) ?? Math.max(...STEPS),
      points: STEPS.filter((step) => reached >= step).length - 2,
      prize: STEPS.length - 2,
    };
  },
};

export const balut = defineVariant({
  id: "BALUT",
  name: "Balut",
  summary: "Seven rows of four boxes, played for points: each row has a target to reach.",
  dice: 5,
  allAlikeName: "Balut",
  columns: COLUMNS.map((id) => ({ id, name: id, order: "free" })),
  fillsLeftToRight: true,
  sections: [
    {
      id: "boxes",
      name: "Boxes",
      rows: [fours, fives, sixes, straight, fullHouse, choice, fiveAlike],
    },
  ],
  awards: [
    forRowSum(fours, 52),
    forRowSum(fives, 65),
    forRowSum(sixes, 78),
    forNoZero(straight, 4),
    forNoZero(fullHouse, 3),
    forRowSum(choice, 100),
    forEachBalut,
    forCardSum,
  ],
  unit: { one: "point", many: "points" },
});
