import { VARIANTS } from "@tixy/rules";
import { engineFor } from "../engine.ts";
import { readFloats, tableFile } from "../shipped.ts";
import { solve } from "./solve.ts";

test.each([
  ["YATZY", 248.44],
  ["YAHTZEE", 254.5877],
  ["KIDS_YATZY", 85.2883],
])("perfect play of %s expects %f", (id, optimum) => {
  expect(engineFor(id).par).toBeCloseTo(optimum, 3);
  expect(engineFor(id).exact).toBe(true);
});

test("a table that ships is the one that the solver gives", () => {
  expect([...solve(VARIANTS.KIDS_YATZY).table]).toEqual([...readFloats(tableFile("KIDS_YATZY"))]);
});
