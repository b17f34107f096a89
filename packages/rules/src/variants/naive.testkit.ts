// The rulebook said a second time, as plainly as possible: a hand is sorted into a word such as
// "22555" and matched against patterns. It must share no code with the rules that it checks.

const FACES = [1, 2, 3, 4, 5, 6];

/** Every ordered hand of so many dice. */
export const handsOf = (dice) =>
  dice === 0 ? [[]] : handsOf(dice - 1).flatMap((hand) => FACES.map((face) => [...hand, face]));

export const ALL_HANDS = handsOf(5);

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

const naiveKids = { ...faceRows, chance: (hand) => add(hand) };

/** The highest sum among the picks from a hand whose word fits, trying every pick. */
function bestPick(pattern) {
  const known = new Map();
  const best = (dice) => {
    if (!known.has(dice)) {
      const without = [...dice].map((_, at) => best(dice.slice(0, at) + dice.slice(at + 1)));
      known.set(dice, Math.max(pattern.test(dice) ? add([...dice].map(Number)) : 0, ...without));
    }
    return known.get(dice);
  };
  return (hand) => best(word(hand));
}

const naiveMaxi = {
  ...faceRows,
  one_pair: bestPick(/^(.)\1$/),
  two_pairs: bestPick(/^(.)\1(?!\1)(.)\2$/),
  three_pairs: bestPick(/^(.)\1(?!\1)(.)\2(?!\2)(.)\3$/),
  three_of_a_kind: bestPick(/^(.)\1\1$/),
  four_of_a_kind: bestPick(/^(.)\1\1\1$/),
  five_of_a_kind: bestPick(/^(.)\1\1\1\1$/),
  small_straight: bestPick(/^12345$/),
  large_straight: bestPick(/^23456$/),
  full_straight: bestPick(/^123456$/),
  full_house: bestPick(/^(.)\1\1(?!\1)(.)\2$|^(.)\3(?!\3)(.)\4\4$/),
  castle: bestPick(/^(.)\1\1(?!\1)(.)\2\2$/),
  tower: bestPick(/^(.)\1\1\1(?!\1)(.)\2$|^(.)\3(?!\3)(.)\4\4\4$/),
  chance: (hand) => add(hand),
  yatzy: (hand) => (new Set(hand).size === 1 ? 100 : 0),
};

const joker = (hand, filled = []) => fiveAlike(hand) && filled.includes("yahtzee");

const naiveYahtzee = {
  ...faceRows,
  three_of_a_kind: (hand) => (/(.)\1\1/.test(word(hand)) ? add(hand) : 0),
  four_of_a_kind: (hand) => (/(.)\1\1\1/.test(word(hand)) ? add(hand) : 0),
  full_house: (hand, _rolls, filled) => (threeAndTwo(hand) || joker(hand, filled) ? 25 : 0),
  small_straight: (hand, _rolls, filled) =>
    /1234|2345|3456/.test(word(new Set(hand))) || joker(hand, filled) ? 30 : 0,
  large_straight: (hand, _rolls, filled) =>
    /12345|23456/.test(word(hand)) || joker(hand, filled) ? 40 : 0,
  yahtzee: (hand) => (fiveAlike(hand) ? 50 : 0),
  chance: (hand) => add(hand),
};

const naiveBalut = {
  fours: faceRows.fours,
  fives: faceRows.fives,
  sixes: faceRows.sixes,
  straight: (hand) => ({ 12345: 15, 23456: 20 })[word(hand)] ?? 0,
  full_house: (hand) => (threeAndTwo(hand) ? add(hand) : 0),
  choice: (hand) => add(hand),
  balut: (hand) => (fiveAlike(hand) ? add(hand) + 20 : 0),
};

/** A Tixy total, from the points in each filled box by its id. */
function naiveTixyTotal(points) {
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

/** The total of a card of one column, from the points in each filled box by its id. */
const totalWithBonus = (threshold, bonus) => (points) => {
  const upper = add(Object.keys(faceRows).map((row) => points[row] ?? 0));
  return add(Object.values(points)) + (upper >= threshold ? bonus : 0);
};

function naiveBalutTotal(points) {
  const row = (id) => [1, 2, 3, 4].map((column) => points[`${column}.${id}`] ?? 0);
  let total = 0;
  if (add(row("fours")) >= 52) total += 2;
  if (add(row("fives")) >= 65) total += 2;
  if (add(row("sixes")) >= 78) total += 2;
  if (add(row("choice")) >= 100) total += 2;
  if (!row("straight").includes(0)) total += 4;
  if (!row("full_house").includes(0)) total += 3;
  for (const box of row("balut")) if (box) total += 2;
  const all = add(Object.values(points));
  const forSum = all < 300 ? -2 : Math.min(6, Math.floor((all - 350) / 50));
  return total + (Object.keys(points).length === 28 ? forSum : Math.max(0, forSum));
}

/** The Tixy boxes that a turn may score, given the ids of the filled ones. */
function naiveTixyChoices(filled, rolls, called) {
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

const anyOpen = (rows) => (filled, rolls) =>
  rolls ? Object.keys(rows).filter((box) => !filled.includes(box)) : [];

function naiveYahtzeeChoices(filled, rolls, _called, hand) {
  const open = anyOpen(naiveYahtzee)(filled, rolls);
  if (!joker(hand, filled)) return open;
  const own = Object.keys(faceRows)[hand[0] - 1];
  if (open.includes(own)) return [own];
  const lower = open.filter((box) => !(box in faceRows));
  return lower.length > 0 ? lower : open;
}

function naiveBalutChoices(filled, rolls) {
  if (rolls === 0) return [];
  return [1, 2, 3, 4].flatMap((column) =>
    Object.keys(naiveBalut)
      .filter((row) => filled.filter((box) => box.endsWith(`.${row}`)).length === column - 1)
      .map((row) => `${column}.${row}`),
  );
}

const oneColumn = (rows, total, most) => ({
  dice: 5,
  rows,
  choices: anyOpen(rows),
  total,
  range: [0, most],
});

/** By variant id. `extra` is what scoring a hand earns outside the boxes. */
export const NAIVE = {
  TIXY: {
    dice: 5,
    rows: naiveTixy,
    choices: naiveTixyChoices,
    total: naiveTixyTotal,
    range: [-480, 2120],
  },
  YATZY: oneColumn(naiveYatzy, totalWithBonus(63, 50), 374),
  MAXI_YATZY: { ...oneColumn(naiveMaxi, totalWithBonus(84, 100), 649), dice: 6 },
  KIDS_YATZY: oneColumn(naiveKids, totalWithBonus(0, 0), 135),
  YAHTZEE: {
    ...oneColumn(naiveYahtzee, totalWithBonus(63, 35), 1575),
    choices: naiveYahtzeeChoices,
    extra: (hand, points) => (fiveAlike(hand) && points.yahtzee === 50 ? 100 : 0),
  },
  BALUT: {
    dice: 5,
    rows: naiveBalut,
    choices: naiveBalutChoices,
    total: naiveBalutTotal,
    range: [-2, 29],
  },
};
