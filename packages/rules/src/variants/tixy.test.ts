import { filledAll } from "../table.testkit.ts";
import { isFinished, newTable } from "../table.ts";
import { columnTotal, total } from "../tally.ts";
import { ALL_HANDS, naiveTixy } from "./naive.testkit.ts";
import { tixy } from "./tixy.ts";

const ROWS = Object.keys(naiveTixy);
const COLUMNS = ["down", "free", "up", "call"];
const BOXES = COLUMNS.flatMap((column) => ROWS.map((row) => `${column}.${row}`));

const points = (box, hand, rollsUsed = 1) =>
  tixy.boxes.get(box).row.score(hand, { rollsUsed, card: new Map() });

test("the card is twelve rows in each of four columns", () => {
  expect([...tixy.boxes.keys()]).toEqual(BOXES);
  expect(tixy.boxes.size).toBe(48);
  expect(new Set(ALL_HANDS.map(String)).size).toBe(7776);
});

test.each(ROWS)("%s scores as the naive rule says, for every hand, column and roll", (row) => {
  const scorers = new Set(COLUMNS.map((column) => tixy.boxes.get(`${column}.${row}`).row.score));
  const card = new Map();
  const wrong = [];
  for (const scorer of scorers) {
    for (const rollsUsed of [1, 2, 3]) {
      for (const hand of ALL_HANDS) {
        const [got, wanted] = [scorer(hand, { rollsUsed, card }), naiveTixy[row](hand, rollsUsed)];
        if (got !== wanted) wrong.push({ hand, rollsUsed, got, wanted });
      }
    }
  }
  expect(wrong.slice(0, 5)).toEqual([]);
});

test.each([
  ["ones", 7776 - 5 ** 5],
  ["high", 7776],
  ["straight", 240],
  ["full_house", 300 + 6],
  ["four_of_a_kind", 150 + 6],
  ["tixy", 7776 / 1296],
])("%s scores for %i hands", (row, hands) => {
  expect(ALL_HANDS.filter((hand) => points(`free.${row}`, hand) > 0)).toHaveLength(hands);
});

test.each([
  ["threes", [3, 1, 3, 6, 3], 9],
  ["low", [1, 1, 2, 2, 3], 9],
  ["straight", [1, 2, 3, 4, 6], 0],
  ["full_house", [5, 3, 5, 3, 5], 51],
  ["full_house", [6, 6, 6, 6, 6], 60],
  ["full_house", [6, 6, 6, 6, 5], 0],
  ["four_of_a_kind", [4, 4, 2, 4, 4], 56],
  ["four_of_a_kind", [6, 6, 6, 6, 6], 64],
  ["tixy", [1, 1, 1, 1, 1], 55],
])("%s gives %j %i", (row, hand, wanted) => {
  expect(points(`free.${row}`, hand)).toBe(wanted);
});

test("a straight loses ten points with each further roll", () => {
  const byRolls = [1, 2, 3].map((rolls) => points("free.straight", [5, 4, 3, 2, 1], rolls));
  expect(byRolls).toEqual([66, 56, 46]);
});

test("the middle formula gives 0, not -0, for a negative difference and no Ones", () => {
  const { formula } = tixy.sections.find(({ id }) => id === "middle");
  expect(formula.value((row) => ({ high: 7, low: 20, ones: 0 })[row])).toBe(0);
});

test("each row's example scores in it", () => {
  const poor = tixy.rows.filter(
    ({ id, example }) => example.length !== 5 || !points(`free.${id}`, example),
  );
  expect(poor).toEqual([]);
});

describe("the extremes are reached by play", () => {
  const five = (face) => Array(5).fill(face);

  function gameWith(handsByRow) {
    const turns = COLUMNS.flatMap((column) =>
      (column === "up" ? ROWS.toReversed() : ROWS).map((row) => [
        `${column}.${row}`,
        handsByRow[row] ?? five(1),
      ]),
    );
    const table = filledAll(newTable(tixy), Object.fromEntries(turns));
    expect(isFinished(table)).toBe(true);
    return table.seats[0];
  }

  test("2120, at 530 a column", () => {
    const seat = gameWith({
      twos: five(2),
      threes: five(3),
      fours: five(4),
      fives: five(5),
      sixes: five(6),
      high: five(6),
      straight: [2, 3, 4, 5, 6],
      full_house: five(6),
      four_of_a_kind: five(6),
      tixy: five(6),
    });
    const columns = tixy.columns.map((column) => columnTotal(tixy, seat.card, column));
    expect(columns).toEqual([530, 530, 530, 530]);
    expect(total(tixy, seat)).toBe(2120);
  });

  test("-480, with five Ones and High and Low the wrong way round", () => {
    const junk = [1, 1, 2, 2, 4];
    const seat = gameWith({ low: five(6), full_house: junk, four_of_a_kind: junk, tixy: junk });
    expect(total(tixy, seat)).toBe(-480);
  });
});
