import { VARIANTS } from "@tixy/rules";
import { ALONE } from "../play/part.ts";
import { positionOf, turnOf } from "../play/turn.ts";
import { tipFor, tipsOf } from "./tips.ts";

const { TIXY } = VARIANTS;

function turnAt(turn, rollsUsed, { pick = null, part = "alone" } = {}) {
  const filled = [...TIXY.boxes.keys()].slice(0, turn - 1).map((box) => ({ box, points: 0 }));
  const position = positionOf({ filled, rollsUsed, dice: rollsUsed ? [1, 2, 3, 3, 6] : [] }, null);
  return turnOf(TIXY, position, { keep: [], pick }, { ...ALONE, part });
}

test("a variant has the tips that its card calls for", () => {
  const abouts = Object.values(VARIANTS).map((variant) => [
    variant.id,
    tipsOf(variant).map(({ about }) => about),
  ]);
  expect(Object.fromEntries(abouts)).toEqual({
    TIXY: ["dice", "columns", "call", "formula", "bonus"],
    YATZY: ["dice", "bonus"],
    MAXI_YATZY: ["dice", "bonus"],
    YAHTZEE: ["dice", "bonus"],
    BALUT: ["dice", "awards"],
    KIDS_YATZY: [],
  });
});

test("a player who dismisses nothing meets every tip, and none after the fourth turn", () => {
  const met = (turns) =>
    turns.flatMap((turn) =>
      [0, 1, 2].flatMap((roll) => tipFor(turnAt(turn, roll), [])?.about ?? []),
    );
  expect([...new Set(met([1, 2, 3, 4]))]).toEqual(["dice", "bonus", "columns", "formula", "call"]);
  expect(met([5, 6, 20, 48])).toEqual([]);
});

test("the middle section is explained when one of its boxes is picked", () => {
  expect(tipFor(turnAt(7, 2, { pick: "free.low" }), [])?.about).toBe("formula");
  expect(tipFor(turnAt(7, 2, { pick: "free.low" }), ["formula"])).toBeUndefined();
});

test("no tip hides the prompt of a call, of another pick or of a team", () => {
  const choices = [{ pick: "call.high" }, { pick: "free.ones" }, { part: "pair" }];
  expect(choices.flatMap((choice) => tipFor(turnAt(1, 1, choice), []) ?? [])).toEqual([]);
});
