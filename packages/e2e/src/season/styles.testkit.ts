import { numberBelow } from "./chance.testkit.ts";

// A style looks at a seat that has rolled, and answers `{ box }` to score or `{ keep, call }` to roll.

const FACE_ROWS = ["ones", "twos", "threes", "fours", "fives", "sixes"];
const ROWS = [...FACE_ROWS, "high", "low", "straight", "full_house", "four_of_a_kind", "tixy"];

export const TIXY_BOXES = ["down", "free", "call", "up"].flatMap((column) =>
  (column === "up" ? ROWS.toReversed() : ROWS).map((row) => `${column}.${row}`),
);

const positions = (dice, wanted) => [...dice.keys()].filter((index) => wanted(dice[index]));
const richest = ({ options }) => options.toSorted((a, b) => b.points - a.points)[0];
const isCall = ({ box }) => box.startsWith("call.");

/** One roll a turn, so two such players are level in a Daily on everything but their finish. */
export const plain = (seat) => ({ box: richest(seat).box });

/** Like `plain`, but throws one die again for a called Tixy that is out of reach. */
export function wasteful(seat) {
  const { box } = richest(seat);
  const lost = box === "call.tixy" && new Set(seat.dice).size > 2 && seat.rollsUsed === 1;
  return lost ? { keep: [0, 1, 2, 3], call: box } : { box };
}

/** Now and then chases the face that it has most of. */
export const chancer = (label) => (seat) => {
  const count = (face) => positions(seat.dice, (die) => die === face).length;
  const [most] = seat.dice.toSorted((a, b) => count(b) - count(a));
  const mayRoll = seat.rollsUsed < 3 && count(most) < 5 && !seat.options.every(isCall);
  const wantsTo = count(most) === 4 || numberBelow(8, `${label} ${seat.move}`) === 0;
  return mayRoll && wantsTo ? { keep: positions(seat.dice, (die) => die === most) } : plain(seat);
};

/** Plays Tixy to end below zero: many Ones, a low High, a high Low and nothing else. */
export function spoiler({ dice, rollsUsed, options, turn }) {
  const box = TIXY_BOXES[turn];
  const [, row] = box.split(".");
  const { points } = options.find((option) => option.box === box);
  const face = FACE_ROWS.indexOf(row) + 1;
  const wanted = { ones: (die) => die === 1, high: (die) => die < 3, low: (die) => die > 4 }[row];
  const keep = positions(dice, wanted ?? ((die) => (face ? die !== face : points === 0)));
  if (rollsUsed === 3 || keep.length === 5) return { box };
  return { keep, call: isCall({ box }) && rollsUsed === 1 ? box : null };
}
