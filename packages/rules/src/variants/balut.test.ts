import { awardTallies } from "../awards.ts";
import { filled, refusalOf, rolled, score } from "../table.testkit.ts";
import { newTable } from "../table.ts";
import { total, unitOf } from "../tally.ts";
import { balut } from "./balut.ts";
import { yatzy } from "./yatzy.ts";

const JUNK = [1, 1, 2, 2, 3];
const BOXES = [...balut.boxes.keys()];

const rowOf = (row, boxes) => new Map(boxes.map((points, at) => [`${at + 1}.${row}`, points]));
const closed = (card) => new Map(BOXES.map((box) => [box, card.get(box) ?? 0]));
const awardOf = (card, rowId) => awardTallies(balut, card).find((award) => award.rowId === rowId);
const totalOf = (card) => total(balut, { card, extraBonus: 0 });

test("the card is 28 boxes, and each row fills from the left whatever the others hold", () => {
  expect([BOXES.length, BOXES[0], BOXES.at(-1)]).toEqual([28, "1.fours", "4.balut"]);
  const table = rolled(filled(newTable(balut), "1.choice", JUNK), JUNK);
  expect(refusalOf(table, score("3.choice"))).toEqual({
    reason: "OUT_OF_ORDER",
    message: "The Choice row fills from the left: box 2 is next.",
  });
  expect(refusalOf(table, score("2.fours")).reason).toBe("OUT_OF_ORDER");
  expect(refusalOf(table, score("1.choice")).message).toBe("Choice, box 1 is already filled.");
});

test.each([
  ["fours", [12, 12, 12, 12], 0],
  ["fours", [12, 12, 12, 16], 2],
  ["fours", [20, 20, 12], 2],
  ["fives", [15, 15, 15, 15], 0],
  ["fives", [15, 15, 15, 20], 2],
  ["sixes", [18, 18, 18, 18], 0],
  ["sixes", [18, 18, 18, 24], 2],
  ["choice", [25, 25, 25, 24], 0],
  ["choice", [25, 25, 25, 25], 2],
  ["straight", [20, 20, 20], 0],
  ["straight", [20, 20, 0, 20], 0],
  ["straight", [15, 15, 15, 15], 4],
  ["full_house", [28, 0, 28, 28], 0],
  ["full_house", [7, 7, 7, 7], 3],
  ["balut", [0, 0, 0, 0], 0],
  ["balut", [25], 2],
  ["balut", [25, 0, 50, 30], 6],
])("%s of %j earn %i", (row, boxes, points) => {
  expect(awardOf(rowOf(row, boxes), row).points).toBe(points);
  expect(totalOf(rowOf(row, boxes))).toBe(points);
});

test.each([
  [300, -1],
  [350, 0],
  [400, 1],
  [450, 2],
  [500, 3],
  [550, 4],
  [600, 5],
  [650, 6],
])("a sum of %i earns %i, and one less earns a point less", (step, points) => {
  const award = (sum) => awardOf(closed(rowOf("choice", [sum])), undefined);
  expect(award(step)).toMatchObject({ points, reached: step, complete: true, pending: false });
  expect(award(step - 1)).toMatchObject({ points: points - 1, goal: step });
});

test("the sum earns no less than -2 and no more than 6", () => {
  const points = (sum) => awardOf(closed(rowOf("choice", [sum])), undefined).points;
  expect([20, 249, 700, 812].map(points)).toEqual([-2, -2, 6, 6]);
});

test("a game starts from 0, and the penalty for a low sum waits for the last box", () => {
  let table = newTable(balut);
  const totals = BOXES.map((box) => {
    expect(awardOf(table.seats[0].card, undefined)).toMatchObject({ pending: true, points: 0 });
    table = filled(table, box, JUNK);
    return total(balut, table.seats[0]);
  });
  expect(totals).toEqual([...Array(27).fill(0), -2]);
});

test("the sum's points count as soon as they are earned", () => {
  expect(awardOf(rowOf("choice", [400]), undefined)).toMatchObject({ points: 1, complete: false });
});

test("an award says what it is for and how far it has come", () => {
  expect(awardOf(rowOf("fives", [15, 20]), "fives")).toEqual({
    rowId: "fives",
    label: "Fives",
    rule: "2 points if the row adds up to 65 or more.",
    reached: 35,
    goal: 65,
    prize: 2,
    points: 0,
    complete: false,
    pending: false,
  });
});

test("its result is in points, and another variant's is a bare figure", () => {
  const units = [-1, 0, 1, 2].map((result) => unitOf(balut, result));
  expect(units).toEqual(["point", "points", "point", "points"]);
  expect([unitOf(yatzy, 2), awardTallies(yatzy, new Map())]).toEqual([undefined, []]);
});

test.each([
  ["straight", [15, 20], 4],
  ["straight", [15, 0], 0],
  ["full_house", [], 3],
  ["balut", [], 8],
  ["balut", [0, 45, 0], 4],
])("a %s row of %j can still bring %i", (row, boxes, prize) => {
  expect(awardOf(rowOf(row, boxes), row).prize).toBe(prize);
});
