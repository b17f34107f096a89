import { history, newTable, readMove, VARIANTS } from "@tixy/rules";
import { scenesOf } from "./scenes.ts";

test("a turn shows each choice on the hand that it was made with, before the dice fly", () => {
  const moves = "0r 0r01:call.ones 0s:call.ones".split(" ").map(readMove);
  const steps = history(newTable(VARIANTS.TIXY), moves, ({ roll }, count) =>
    Array(count).fill(roll),
  );
  const scenes = scenesOf(steps).map(({ seat, flying, words }) => [
    flying ? "flying" : seat.dice.join(""),
    seat.kept.join(""),
    seat.total,
    words,
  ]);
  expect(scenes).toEqual([
    ["flying", "", 0, "rolls."],
    ["11111", "", 0, "rolls 1, 1, 1, 1, 1."],
    ["11111", "01", 0, "decides to call Ones and keep 1-1."],
    ["flying", "01", 0, "decides to call Ones and keep 1-1."],
    ["11222", "01", 0, "rolls 1, 1, 2, 2, 2."],
    ["11222", "", 2, "scores 2 points: Ones in the Call column."],
  ]);
});
