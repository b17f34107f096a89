import { history, retrace } from "./history.ts";
import { readMove } from "./notation.ts";
import { newTable } from "./table.ts";
import { yatzy } from "./variants/yatzy.ts";

/** Every die of a turn's first roll shows 1, of its second 2, and of its third 3. */
const dice = ({ roll }, count) => Array(count).fill(roll);
const historyOf = (words) =>
  history(newTable(yatzy, { seats: 2 }), words.split(" ").map(readMove), dice);

test("each step has its seat's turn, the hand rolled or scored, and the table after it", () => {
  const steps = historyOf("0r 1r 0r04 0s:twos 1s:ones 0r 1f").map((step) => [
    step.seat,
    step.move.type,
    step.turn,
    step.dice.join(""),
    step.table.seats[step.seat].card.size,
  ]);
  expect(steps).toEqual([
    [0, "roll", 1, "11111", 0],
    [1, "roll", 1, "11111", 0],
    [0, "roll", 1, "12221", 0],
    [0, "score", 1, "12221", 1],
    [1, "score", 1, "11111", 1],
    [0, "roll", 2, "11111", 1],
    [1, "forfeit", 2, "", 1],
  ]);
});

test("a record with an illegal move has no history", () => {
  expect(() => historyOf("0r 0s:ones 0r")).toThrow("AHEAD_OF_TABLE");
});

test("the hands of a record give the same history as its dice", () => {
  const steps = historyOf("0r 1r 0r04 1r123 0r1 0s:twos 1s:ones 0r 1f");
  const record = steps.map(({ seat, move, dice }) => ({ seat, move, dice }));
  expect(retrace(newTable(yatzy, { seats: 2 }), record)).toEqual(steps);
});
