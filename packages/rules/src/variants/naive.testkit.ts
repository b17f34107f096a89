// The rulebook said a second time, as plainly as possible: a hand is sorted into a word such as
// "22555" and matched against patterns. It must share no code with the rules that it checks.

const FACES = [1, 2, 3, 4, 5, 6];

/** All 7,776 ordered hands of five dice. */
export const ALL_HANDS = FACES.flatMap((a) =>
  FACES.flatMap((b) =>
    FACES.flatMap((c) => FACES.flatMap((d) => FACES.map((e) => [a, b, c, d, e]))),
  ),
);

const add = (numbers) => numbers.reduce((total, each) => total + each, 0);
const word = (hand) => [...hand].sort().join("");
const fiveAlike = (hand) => /^(.)\1\1\1\1$/.test(word(hand));
const threeAndTwo = (hand) => /^(.)\1\1(.)\2$|^(.)\3(.)\4\4$/.test(word(hand)) && !fiveAlike(hand);

/** The sum of the highest run of `size` equal dice, or 0. */
function alike(hand, size) {
  for (const face of [6, 5, 4, 3, 2, 1]) {
    if (word(hand).includes(String(face).repeat(size))) return face * size;
  }
  return 0;
}

const faceRows = {
  ones: (hand) => add(hand.filter((die) => die === 1)),
  twos: (hand) => add(hand.filter((die) => die === 2)),
  threes: (hand) => add(hand.filter((die) => die === 3)),
  fours: (hand) => add(hand.filter((die) => die === 4)),
  fives: (hand) => add(hand.filter((die) => die === 5)),
  sixes: (hand) => add(hand.filter((die) => die === 6)),
};

export const naiveTixy = {
  ...faceRows,
  high: (hand) => add(hand),
  low: (hand) => add(hand),
  straight: (hand, rolls) =>
    ["12345", "23456"].includes(word(hand)) ? { 1: 66, 2: 56, 3: 46 }[rolls] : 0,
  full_house: (hand) => (threeAndTwo(hand) || fiveAlike(hand) ? add(hand) + 30 : 0),
  four_of_a_kind: (hand) => (alike(hand, 4) ? alike(hand, 4) + 40 : 0),
  tixy: (hand) => (fiveAlike(hand) ? add(hand) + 50 : 0),
};

export const naiveYatzy = {
  ...faceRows,
  one_pair: (hand) => alike(hand, 2),
  two_pairs: (hand) => {
    const pairs = FACES.filter((face) => word(hand).includes(`${face}${face}`));
    return pairs.length === 2 ? 2 * add(pairs) : 0;
  },
  three_of_a_kind: (hand) => alike(hand, 3),
  four_of_a_kind: (hand) => alike(hand, 4),
  small_straight: (hand) => (word(hand) === "12345" ? 15 : 0),
  large_straight: (hand) => (word(hand) === "23456" ? 20 : 0),
  full_house: (hand) => (threeAndTwo(hand) ? add(hand) : 0),
  chance: (hand) => add(hand),
  yatzy: (hand) => (fiveAlike(hand) ? 50 : 0),
};

/** A Tixy total, from the points in each filled box by its id. */
export function naiveTixyTotal(points) {
  let total = 0;
  for (const column of ["down", "free", "up", "call"]) {
    const at = (row) => points[`${column}.${row}`];
    const sumOf = (rows) => add(rows.map((row) => at(row) ?? 0));
    const upper = sumOf(Object.keys(faceRows));
    total += upper >= 60 ? upper + 30 : upper;
    if (![at("high"), at("low"), at("ones")].includes(undefined)) {
      total += (at("high") - at("low")) * at("ones");
    }
    total += sumOf(["straight", "full_house", "four_of_a_kind", "tixy"]);
  }
  return total;
}

/** A Yatzy total, from the points in each filled box by its id. */
export function naiveYatzyTotal(points) {
  const upper = add(Object.keys(faceRows).map((row) => points[row] ?? 0));
  return add(Object.values(points)) + (upper >= 63 ? 50 : 0);
}

/** The Tixy boxes that a turn may score, given the ids of the filled ones. */
export function naiveTixyChoices(filled, rolls, called) {
  if (rolls === 0) return [];
  if (called) return [called];
  const open = (column) =>
    Object.keys(naiveTixy)
      .map((row) => `${column}.${row}`)
      .filter((box) => !filled.includes(box));
  return [
    ...open("down").slice(0, 1),
    ...open("free"),
    ...open("up").slice(-1),
    ...(rolls === 1 ? open("call") : []),
  ];
}
