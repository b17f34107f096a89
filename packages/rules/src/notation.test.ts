import { readMove, writeMove } from "./notation.ts";
import { choose, FORFEIT, roll, score } from "./table.testkit.ts";

// Games are stored as these words, so they must stay readable.
test.each([
  ["0r", 0, roll()],
  ["0r013:call.ones", 0, roll([0, 1, 3], "call.ones")],
  ["2r:call.tixy", 2, roll([], "call.tixy")],
  ["3s:two_pairs", 3, score("two_pairs")],
  ["0s:1.fours", 0, score("1.fours")],
  ["1k24", 1, choose([2, 4])],
  ["1k", 1, choose([])],
  ["1f", 1, FORFEIT],
])("%s is written and read back", (word, seat, move) => {
  expect(writeMove({ seat, move })).toBe(word);
  expect(readMove(word)).toEqual({ seat, move });
});

test("kept dice are written in order", () => {
  expect(writeMove({ seat: 0, move: roll([4, 0, 2]) })).toBe("0r024");
});

test.each(["", "r", "0x", "0s", "0s:", "0r:", "0r 0r"])("%j is not a move", (word) => {
  expect(() => readMove(word)).toThrow("Not a move");
});
