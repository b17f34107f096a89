import { VARIANTS } from "@tixy/rules";
import { promptFor } from "./prompt.ts";
import { positionOf, stateOf, turnOf } from "./turn.ts";

const { TIXY } = VARIANTS;
const SEAT = { filled: [], dice: [3, 3, 3, 5, 5], rollsUsed: 1, called: null };

const turnWith = (seat = {}, pick = null) =>
  turnOf(TIXY, positionOf({ ...SEAT, ...seat }, null), { keep: [], pick });

test("a score on its way is shown as made, and the next turn can begin", () => {
  const position = positionOf(SEAT, { box: "free.threes", points: 9 });
  expect(position).toMatchObject({ dice: [], rollsUsed: 0 });
  expect(position.card.get("free.threes")).toBe(9);
});

test("each box has the state that the rules give it", () => {
  const turn = turnWith({ rollsUsed: 2, filled: [{ box: "down.ones", points: 2 }] }, "free.low");
  const boxes = ["down.ones", "down.twos", "down.threes", "free.low", "call.ones"];
  expect(boxes.map((box) => stateOf(turn, box))).toEqual([
    "filled",
    "playable",
    "shut",
    "picked",
    "open",
  ]);
});

test("a picked box shows its worth, and is no call", () => {
  const turn = turnWith({}, "free.full_house");
  expect(turn).toMatchObject({ call: undefined, offer: { points: 49 } });
  expect(promptFor(turn)).toMatch("Full house in the Free column: 49 points.");
});

test("a Call box picked after the first roll can be scored or called", () => {
  const turn = turnWith({}, "call.threes");
  expect(turn).toMatchObject({ call: "call.threes", offer: { points: 9 }, noRoll: null });
  expect(promptFor(turn)).toMatch("score 9 points now, or call it and roll");
});

test("a called box is offered without being picked, and is not called twice", () => {
  const called = { rollsUsed: 2, called: "call.fives" };
  expect(turnWith(called).offer).toEqual({ box: "call.fives", points: 10 });
  expect(promptFor(turnWith(called))).toMatch("You called Fives");
  expect(turnWith(called, "call.fives")).toMatchObject({ call: undefined, noRoll: null });
});

test("when only Call boxes are left, the prompt says so and a pick frees the roll", () => {
  const filled = [...TIXY.boxes.values()]
    .filter(({ column }) => column.order !== "call")
    .map(({ id }) => ({ box: id, points: 0 }));
  expect(promptFor(turnWith({ filled }))).toMatch("Only Call boxes are left");
  expect(turnWith({ filled }, "call.ones").noRoll).toBeNull();
});
