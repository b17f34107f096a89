import { VARIANTS } from "@tixy/rules";
import { newsOfOtherSeats } from "./other-seats.ts";

const BOXES = [
  { box: "chance", points: 21 },
  { box: "ones", points: 1 },
];
const seat = (status, boxes) => ({
  status,
  filled: BOXES.slice(0, boxes),
  total: [0, 21, 22][boxes],
  player: { name: "Mate" },
});
const glance = (mine, other) => ({ mine: seat(...mine), others: [seat(...other)] });
const wordsOf = (before, now) =>
  newsOfOtherSeats(VARIANTS.YATZY, before, now).map(({ words }) => words);

const START = glance(["PLAYING", 0], ["PLAYING", 0]);

test("a score is told with its box, unless identical dice hide that", () => {
  expect(wordsOf(START, glance(["PLAYING", 0], ["WAITING", 1]))).toEqual([
    "Mate scored 21 points: Chance. Total 21.",
  ]);
  expect(wordsOf(START, glance(["PLAYING", 0], ["WAITING", 0]))).toEqual(["Mate scored."]);
});

test("the viewer's turn is told once, when the last seat has caught up", () => {
  const ahead = glance(["PLAYING", 2], ["PLAYING", 1]);
  const level = glance(["PLAYING", 2], ["PLAYING", 2]);
  expect(wordsOf(glance(["PLAYING", 1], ["PLAYING", 1]), ahead)).toEqual([]);
  expect(wordsOf(ahead, level)).toEqual([
    "Mate scored 1 point: Ones. Total 22.",
    "Your turn, 3 of 15.",
  ]);
  expect(wordsOf(level, level)).toEqual([]);
});

test("nobody waits for a seat that has dropped out", () => {
  const waiting = glance(["WAITING", 1], ["PLAYING", 0]);
  expect(wordsOf(waiting, glance(["PLAYING", 1], ["FORFEITED", 0]))).toEqual([
    "Mate dropped out of the game.",
    "Your turn, 2 of 15.",
  ]);
});
