import { FACES } from "@tixy/rules";
import { pipsOf, sidesOf } from "./pips.ts";

test.each(FACES)("a %i has that many pips", (face) => {
  expect(new Set(pipsOf(face).map(({ x, y }) => `${x} ${y}`)).size).toBe(face);
});

test.each(FACES)("a die that shows %i has each face once, and opposite sides make 7", (face) => {
  const sides = sidesOf(face);
  const [front, back, top, bottom, right, left] = sides;
  expect(front).toBe(face);
  expect(sides.toSorted()).toEqual(FACES);
  expect([front + back, top + bottom, right + left]).toEqual([7, 7, 7]);
});
