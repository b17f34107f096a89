import { sameMove } from "./move.ts";
import { choose, FORFEIT, roll, score } from "./table.testkit.ts";

test("the order of the kept dice, and how a missing call is written, do not matter", () => {
  expect(sameMove(roll([3, 0]), { type: "roll", keep: [0, 3] })).toBe(true);
});

test("the kind, the kept dice, the call and the box all do", () => {
  const moves = [
    roll(),
    roll([0]),
    roll([0], "call.ones"),
    roll([0], "call.twos"),
    choose([0]),
    score("call.ones"),
    score("call.twos"),
    FORFEIT,
  ];
  for (const move of moves) {
    expect(moves.filter((other) => sameMove(move, { ...other }))).toEqual([move]);
  }
});
