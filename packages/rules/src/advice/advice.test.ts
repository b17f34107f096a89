import { VARIANT_IDS } from "../variants/index.ts";
import { NAIVE } from "../variants/naive.testkit.ts";
import { adviceFor, writeChance } from "./index.ts";

// A second way to the same figures: list every throw, try every set of positions, and use floats.
const word = (dice) => [...dice].sort().join("");
const throwsOf = (dice) =>
  dice === 0 ? [""] : throwsOf(dice - 1).flatMap((rest) => [..."123456"].map((die) => die + rest));

function remembered(work) {
  const known = new Map();
  return (...given) => {
    if (!known.has(String(given))) known.set(String(given), work(...given));
    return known.get(String(given));
  };
}

const outcomes = remembered((dice, kept) => {
  const chances = new Map();
  const throws = throwsOf(dice - kept.length);
  for (const hand of throws.map((thrown) => word(kept + thrown))) {
    chances.set(hand, (chances.get(hand) ?? 0) + 1 / throws.length);
  }
  return [...chances];
});

const keepsOf = remembered((hand) => [
  ...new Set(
    Array.from({ length: 2 ** hand.length }, (_, mask) =>
      word([...hand].filter((_die, at) => mask & (1 << at))),
    ),
  ),
]);

function enumerated(dice, worth, rolls = 3, keep = "") {
  const ofHand = remembered((hand, left) =>
    left === 0
      ? worth([...hand].map(Number))
      : Math.max(...keepsOf(hand).map((kept) => ofKeep(kept, left))),
  );
  const ofKeep = remembered((kept, left) =>
    outcomes(dice, kept).reduce((sum, [hand, chance]) => sum + chance * ofHand(hand, left - 1), 0),
  );
  return ofKeep(keep, rolls);
}

const chance = (id, row, rolls, keep) =>
  enumerated(NAIVE[id].dice, (hand) => Number(NAIVE[id].rows[row](hand, 1) > 0), rolls, keep);

const TABLES = {
  TIXY: "straight full_house four_of_a_kind tixy",
  YATZY: "two_pairs three_of_a_kind four_of_a_kind large_straight full_house yatzy",
  MAXI_YATZY: "three_pairs five_of_a_kind full_straight castle tower yatzy",
  KIDS_YATZY: "one_pair three_of_a_kind four_of_a_kind yatzy",
  YAHTZEE: "three_of_a_kind four_of_a_kind full_house small_straight large_straight yahtzee",
  BALUT: "straight full_house balut",
};

test.each(VARIANT_IDS)("the odds of %s are those that enumeration gives", (id) => {
  const rules = id === "KIDS_YATZY" ? "YATZY" : id;
  const figures = adviceFor(id).odds.map(({ firstRoll, wholeTurn }) =>
    [firstRoll, wholeTurn].map(({ numerator, denominator }) => numerator / denominator),
  );
  expect(figures).toEqual(
    TABLES[id]
      .split(" ")
      .map((row) => [1, 3].map((rolls) => expect.closeTo(chance(rules, row, rolls), 10))),
  );
});

test("the well-known figures come out exactly", () => {
  const { odds, tips } = adviceFor("TIXY");
  const { label, firstRoll, wholeTurn } = odds.at(-1);
  expect([label, writeChance(firstRoll), writeChance(wholeTurn)]).toEqual([
    "Tixy",
    "1 in 1296",
    "4.603\u00a0%",
  ]);
  expect(wholeTurn).toEqual({ numerator: 347_897, denominator: 7_558_272 });
  expect(tips.at(-1).text).toMatch(/^With 4 alike .* 11 in 36 times/);
});

describe("every figure in the tips", () => {
  /** A chance as a number from 0 to 1, a hand as its text, and any other figure as itself. */
  const figuresIn = (text) =>
    [...text.matchAll(/(\d(?:-\d)+)|([\d.]*\d)(?: in (\d+)|(\s%))?/g)].map(
      ([, hand, figure, outOf, percent]) => hand ?? figure / (outOf ?? (percent ? 100 : 1)),
    );

  const odds = (...given) => expect.closeTo(chance(...given), 4);
  const tenths = (figure) => Number(figure.toFixed(1));
  const { chance: sumOf, ones } = NAIVE.YATZY.rows;
  const high = (dice) => enumerated(dice, sumOf);
  const low = -enumerated(5, (hand) => -sumOf(hand));
  const bonus = (dice, ...rule) => [...rule, tenths(enumerated(dice, ones))];
  const lastDie = (id, row, keep = "1111") => [keep.length, odds(id, row, 2, keep), odds(id, row)];
  const openEnds = (id, row) => [
    "2-3-4-5",
    odds(id, row, 2, "2345"),
    "1-2-3-4",
    odds(id, row, 2, "1234"),
  ];
  const twoPairs = (id) => [odds(id, "full_house", 2, "1122")];

  const WANTED = {
    TIXY: () => [
      [high(5), low, high(5) - low].map(tenths),
      bonus(5, 3, 63, 30, 60),
      openEnds("TIXY", "straight"),
      lastDie("TIXY", "tixy"),
    ],
    YATZY: () => [
      bonus(5, 3, 63, 50, 63),
      twoPairs("YATZY"),
      [tenths(high(5))],
      lastDie("YATZY", "yatzy"),
    ],
    MAXI_YATZY: () => [
      bonus(6, 4, 84, 100, 84),
      twoPairs("MAXI_YATZY"),
      [tenths(high(6))],
      lastDie("MAXI_YATZY", "yatzy", "11111"),
    ],
    KIDS_YATZY: () => [[], [18, 3], [], [1 / 6]],
    YAHTZEE: () => [
      bonus(5, 3, 63, 35, 63),
      openEnds("YAHTZEE", "large_straight"),
      [50, 100],
      lastDie("YAHTZEE", "yahtzee"),
    ],
    BALUT: () => [
      [52 / 4, tenths(4 * enumerated(5, ones))],
      [100 / 4, tenths(high(5))],
      openEnds("BALUT", "straight"),
      twoPairs("BALUT"),
      lastDie("BALUT", "balut"),
    ],
  };

  test.each(VARIANT_IDS)("of %s is that of the rulebook or of enumeration", (id) => {
    expect(adviceFor(id).tips.map(({ text }) => figuresIn(text))).toEqual(WANTED[id]());
  });
});
