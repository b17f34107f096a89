import { filledAll } from "../table.testkit.ts";
import { isFinished, newTable } from "../table.ts";
import { total } from "../tally.ts";
import { ALL_HANDS, naiveYatzy } from "./naive.testkit.ts";
import { yatzy } from "./yatzy.ts";

const BOXES = Object.keys(naiveYatzy);
const card = new Map();
const points = (box, hand, rollsUsed = 1) =>
  yatzy.boxes.get(box).row.score(hand, { rollsUsed, card });

test("the card is fifteen boxes, named by their rows", () => {
  expect([...yatzy.boxes.keys()]).toEqual(BOXES);
  expect(yatzy.boxes.size).toBe(15);
});

test.each(BOXES)("%s scores as the naive rule says, for every hand", (box) => {
  const wrong = ALL_HANDS.filter((hand) => points(box, hand) !== naiveYatzy[box](hand));
  expect(wrong.slice(0, 5)).toEqual([]);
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

test("each row's example scores in it, and the same after any number of rolls", () => {
  for (const { id, example } of yatzy.rows) {
    expect(example).toHaveLength(5);
    expect(points(id, example)).toBeGreaterThan(0);
    expect(points(id, example, 3)).toBe(points(id, example));
  }
});

test("the best hand for each box, played, gives 374", () => {
  const best = (box) =>
    ALL_HANDS.reduce((one, other) => (points(box, other) > points(box, one) ? other : one));
  const table = filledAll(newTable(yatzy), Object.fromEntries(BOXES.map((id) => [id, best(id)])));
  expect(isFinished(table)).toBe(true);
  expect(total(yatzy, table.seats[0])).toBe(374);
});
