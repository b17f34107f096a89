import { allAlike, hasRun } from "../hand.ts";
import { defineVariant, type Row } from "../variant.ts";
import { faceRows } from "./face-rows.ts";
import * as row from "./yatzy-rows.ts";

/** A row of Yatzy scores any number of dice. Only its example is one short. */
function withSixDice(fromYatzy: Row): Row {
  return { ...fromYatzy, example: [...fromYatzy.example, ...fromYatzy.example.slice(-1)] };
}

const threePairs: Row = {
  id: "three_pairs",
  name: "Three pairs",
  rule: "Three pairs of different faces: the sum.",
  example: [6, 6, 4, 4, 1, 1],
  score: row.groups(2, 2, 2),
};

const fiveOfAKind: Row = {
  id: "five_of_a_kind",
  name: "Five of a kind",
  rule: "Five alike: the sum of those five dice.",
  example: [4, 4, 4, 4, 4, 1],
  score: row.groups(5),
};

const fullStraight: Row = {
  id: "full_straight",
  name: "Full straight",
  rule: "1-2-3-4-5-6: 21.",
  example: [1, 2, 3, 4, 5, 6],
  score: (hand) => (hasRun(hand, 1, 6) ? 21 : 0),
};

const castle: Row = {
  id: "castle",
  name: "Castle",
  rule: "Three of one face and three of another: the sum.",
  example: [6, 6, 6, 2, 2, 2],
  score: row.groups(3, 3),
};

const tower: Row = {
  id: "tower",
  name: "Tower",
  rule: "Four of one face and two of another: the sum.",
  example: [5, 5, 5, 5, 3, 3],
  score: row.groups(4, 2),
};

const sixAlike: Row = {
  id: "yatzy",
  name: "Maxi Yatzy",
  rule: "Six alike: 100.",
  example: [2, 2, 2, 2, 2, 2],
  score: (hand) => (allAlike(hand) ? 100 : 0),
};

export const maxiYatzy = defineVariant({
  id: "MAXI_YATZY",
  name: "Maxi Yatzy",
  summary: "Yatzy with six dice and twenty boxes, among them the castle and the tower.",
  dice: 6,
  allAlikeName: "Maxi Yatzy",
  sections: [
    {
      id: "upper",
      name: "Upper",
      rows: faceRows.map(withSixDice),
      bonus: { threshold: 84, points: 100 },
    },
    {
      id: "lower",
      name: "Lower",
      rows: [
        withSixDice(row.onePair),
        withSixDice(row.twoPairs),
        threePairs,
        withSixDice(row.threeOfAKind),
        withSixDice(row.fourOfAKind),
        fiveOfAKind,
        withSixDice(row.smallStraight),
        withSixDice(row.largeStraight),
        fullStraight,
        withSixDice(row.fullHouse),
        castle,
        tower,
        withSixDice(row.chance),
        sixAlike,
      ],
    },
  ],
});
