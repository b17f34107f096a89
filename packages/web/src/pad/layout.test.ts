import { defineVariant, VARIANTS } from "@tixy/rules";
import { faceOf, linesOf, neighbour, sheetsOf } from "./layout.ts";

const { TIXY, YATZY, YAHTZEE, BALUT, KIDS_YATZY } = VARIANTS;

test("a card of several columns is one table, and a card of one column is folded", () => {
  expect([sheetsOf(TIXY).length, linesOf(TIXY)]).toEqual([1, 17]);
  expect([sheetsOf(YATZY).length, linesOf(YATZY)]).toEqual([2, 11]);
});

test("an extra bonus takes a line, and so does an award for the whole card", () => {
  expect([linesOf(YAHTZEE), linesOf(BALUT)]).toEqual([10, 10]);
});

test("arrows follow the pictures of a child's pad", () => {
  expect(neighbour(KIDS_YATZY, "ones", "ArrowRight")).toBe("twos");
  expect(neighbour(KIDS_YATZY, "threes", "ArrowDown")).toBe("chance");
});

test("a card of one section is not folded", () => {
  const short = defineVariant({ ...YATZY, columns: undefined, sections: [YATZY.sections[0]] });
  expect([sheetsOf(short).length, linesOf(short)]).toEqual([1, 9]);
});

test.each([
  ["down.ones", "ArrowRight", "free.ones"],
  ["free.sixes", "ArrowDown", "free.high"],
  ["down.ones", "ArrowUp", "down.ones"],
  ["down.ones", "ArrowLeft", "down.ones"],
  ["call.tixy", "ArrowDown", "call.tixy"],
  ["call.tixy", "Enter", undefined],
])("from %s, %s leads to %s", (from, key, to) => {
  expect(neighbour(TIXY, from, key)).toBe(to);
});

test("arrows cross the fold, to the nearest row", () => {
  expect(neighbour(YATZY, "twos", "ArrowRight")).toBe("two_pairs");
  expect(neighbour(YATZY, "yatzy", "ArrowLeft")).toBe("sixes");
});

test.each([TIXY, YATZY])("only the face rows of $name get a die beside their name", (variant) => {
  expect(variant.rows.flatMap((row) => faceOf(variant, row) ?? [])).toEqual([1, 2, 3, 4, 5, 6]);
});

test.each(Object.values(VARIANTS))("the arrows reach every box of $name", (variant) => {
  const reached = new Set([...variant.boxes.keys()].slice(0, 1));
  for (const box of reached) {
    for (const way of ["Left", "Right", "Up", "Down"])
      reached.add(neighbour(variant, box, `Arrow${way}`));
  }
  expect(reached).toEqual(new Set(variant.boxes.keys()));
});
