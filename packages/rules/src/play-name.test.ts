import { readMove } from "./notation.ts";
import { playName } from "./play-name.ts";
import { tixy } from "./variants/tixy.ts";

test.each([
  ["0r", "roll all the dice"],
  ["0r013", "keep 2-6-6"],
  ["0r03:call.sixes", "call Sixes and keep 6-6"],
  ["0s:up.tixy", "score Tixy in the Up column"],
])("%s is to %s", (word, name) => {
  expect(playName(tixy, [6, 2, 1, 6, 5], readMove(word).move)).toBe(name);
});
