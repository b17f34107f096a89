import { ALL_HANDS, naiveYatzy } from "./naive.testkit.ts";
import { yatzy } from "./yatzy.ts";

const BOXES = Object.keys(naiveYatzy);
const card = new Map();
const points = (box, hand) => yatzy.boxes.get(box).row.score(hand, { rollsUsed: 1, card });

test("the card is fifteen boxes, named by their rows", () => {
  expect([...yatzy.boxes.keys()]).toEqual(BOXES);
  expect(yatzy.boxes.size).toBe(15);
});

test.each([
  ["one_pair", 7776 - 720],
  ["two_pairs", 1800 + 300],
  ["three_of_a_kind", 1200 + 300 + 150 + 6],
  ["four_of_a_kind", 150 + 6],
  ["small_straight", 120],
  ["large_straight", 120],
  ["full_house", 300],
  ["chance", 7776],
  ["yatzy", 6],
])("%s scores for %i hands", (box, hands) => {
  expect(ALL_HANDS.filter((hand) => points(box, hand) > 0)).toHaveLength(hands);
});

test.each([
  ["one_pair", [2, 2, 2, 5, 5], 10],
  ["two_pairs", [2, 2, 2, 5, 5], 14],
  ["two_pairs", [4, 4, 4, 4, 1], 0],
  ["three_of_a_kind", [6, 6, 6, 6, 6], 18],
  ["four_of_a_kind", [3, 3, 3, 3, 6], 12],
  ["small_straight", [2, 3, 4, 5, 6], 0],
  ["large_straight", [1, 2, 3, 4, 5], 0],
  ["full_house", [2, 2, 2, 5, 5], 16],
  ["full_house", [5, 5, 5, 5, 5], 0],
  ["yatzy", [1, 1, 1, 1, 1], 50],
])("%s gives %j %i", (box, hand, wanted) => {
  expect(points(box, hand)).toBe(wanted);
});
