// What holds for every variant, and the hands on which they differ.
import { filled, filledAll } from "../table.testkit.ts";
import { isFinished, newTable } from "../table.ts";
import { total } from "../tally.ts";
import { VARIANT_IDS, VARIANTS } from "./index.ts";
import { handsOf, NAIVE } from "./naive.testkit.ts";

const TURN = { rollsUsed: 1, card: new Map() };

// Tixy's boxes also depend on the roll, and its extremes on the columns: it has its own tests.
describe.each(VARIANT_IDS.filter((id) => id !== "TIXY"))("%s", (id) => {
  const [variant, naive] = [VARIANTS[id], NAIVE[id]];
  const hands = handsOf(naive.dice);

  test("has the rulebook's dice and rows", () => {
    expect(new Set(hands.map(String)).size).toBe(6 ** variant.dice);
    expect(variant.rows.map((row) => row.id)).toEqual(Object.keys(naive.rows));
  });

  test.each(variant.rows)("scores $id as the naive rule says, for every hand", (row) => {
    const wrong = hands.filter((hand) => row.score(hand, TURN) !== naive.rows[row.id](hand));
    expect(wrong.slice(0, 5)).toEqual([]);
  });

  test("has an example that scores in each row, and the same after any number of rolls", () => {
    for (const { example, score } of variant.rows) {
      expect(example).toHaveLength(variant.dice);
      expect(score(example, TURN)).toBeGreaterThan(0);
      expect(score(example, { ...TURN, rollsUsed: 3 })).toBe(score(example, TURN));
    }
  });

  // Yahtzee's maximum needs jokers, and is played in its own tests.
  if (variant.joker) return;

  test(`gives ${naive.range[1]} when each box gets its best hand`, () => {
    const unordered = hands.filter((hand) => String(hand) === String(hand.toSorted()));
    const best = ({ score }) =>
      unordered.reduce((one, other) => (score(other, TURN) > score(one, TURN) ? other : one));
    const turns = [...variant.boxes.values()].map((box) => [box.id, best(box.row)]);
    const table = filledAll(newTable(variant), Object.fromEntries(turns));
    expect(isFinished(table)).toBe(true);
    expect(total(variant, table.seats[0])).toBe(naive.range[1]);
  });
});

test.each([
  ["33345", "three_of_a_kind", { YATZY: 9, YAHTZEE: 18 }],
  ["33336", "four_of_a_kind", { TIXY: 52, YATZY: 12, YAHTZEE: 18 }],
  ["12334", "small_straight", { YATZY: 0, YAHTZEE: 30 }],
  ["23456", "small_straight", { YATZY: 0, YAHTZEE: 30 }],
  ["12345", "large_straight", { YATZY: 0, YAHTZEE: 40 }],
  ["55555", "full_house", { TIXY: 55, YATZY: 0, YAHTZEE: 0, BALUT: 0 }],
  ["44441", "two_pairs", { YATZY: 0 }],
  ["444412", "two_pairs", { MAXI_YATZY: 0 }],
  ["114466", "two_pairs", { MAXI_YATZY: 20 }],
  ["444422", "three_pairs", { MAXI_YATZY: 0 }],
  ["222666", "full_house", { MAXI_YATZY: 22 }],
  ["222266", "full_house", { MAXI_YATZY: 18 }],
  ["666666", "castle", { MAXI_YATZY: 0 }],
  ["666666", "tower", { MAXI_YATZY: 0 }],
  ["666661", "yatzy", { MAXI_YATZY: 0 }],
  ["123456", "small_straight", { MAXI_YATZY: 15 }],
])("%s as %s gives %j", (dice, rowId, wanted) => {
  for (const [id, points] of Object.entries(wanted)) {
    const row = VARIANTS[id].rows.find((each) => each.id === rowId);
    expect([id, row.score([...dice].map(Number), TURN)]).toEqual([id, points]);
  }
});

test.each([
  ["MAXI_YATZY", 83, 0],
  ["MAXI_YATZY", 84, 100],
  ["YAHTZEE", 62, 0],
  ["YAHTZEE", 63, 35],
  ["KIDS_YATZY", 105, 0],
])("in %s, face rows of %i earn a bonus of %i", (id, upper, bonus) => {
  const card = new Map(Object.entries({ ones: 2, sixes: upper - 2, chance: 20 }));
  expect(total(VARIANTS[id], { card, extraBonus: 0 })).toBe(upper + 20 + bonus);
});

test("only Yatzy for Kids is for children, who may start in any box", () => {
  expect(VARIANT_IDS.filter((id) => VARIANTS[id].forChildren)).toEqual(["KIDS_YATZY"]);
  const [seat] = filled(newTable(VARIANTS.KIDS_YATZY), "chance", [1, 2, 3, 4, 6]).seats;
  expect([...seat.card]).toEqual([["chance", 16]]);
});
