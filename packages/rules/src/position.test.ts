import { options } from "./position.ts";
import {
  filled,
  filledAll,
  moved,
  reasonFor,
  refusalOf,
  roll,
  rolled,
  score,
} from "./table.testkit.ts";
import { newTable } from "./table.ts";
import { tixy } from "./variants/tixy.ts";
import { yatzy } from "./variants/yatzy.ts";

const HAND = [1, 1, 3, 4, 6];
const ROWS = tixy.rows.map((row) => row.id);
const fresh = newTable(tixy);
const once = rolled(fresh, HAND);
const twice = rolled(once, HAND);
const thrice = rolled(twice, HAND);
const scorable = (table) => options(table.variant, table.seats[0]).map(({ box }) => box);
const withFilled = (boxes) => filledAll(fresh, Object.fromEntries(boxes.map((id) => [id, HAND])));

describe("a turn refuses", () => {
  const onesFilled = rolled(withFilled(["free.ones", "call.ones"]), HAND);
  const yatzyRolled = rolled(newTable(yatzy), HAND);

  test.each([
    ["a score before the first roll", "NOT_ROLLED", fresh, score("free.ones")],
    ["a second score for one hand", "NOT_ROLLED", withFilled(["free.ones"]), score("free.twos")],
    ["a fourth roll", "NO_ROLLS_LEFT", thrice, roll([0])],
    ["a keep before the first roll", "KEEP_BEFORE_ROLL", fresh, roll([0])],
    ["a roll that keeps every die", "KEEPS_ALL", once, roll([4, 3, 2, 1, 0])],
    ["a sixth die", "UNKNOWN_DIE", once, roll([5])],
    ["a negative position", "UNKNOWN_DIE", once, roll([-1])],
    ["a fractional position", "UNKNOWN_DIE", once, roll([0.5])],
    ["a die named twice", "UNKNOWN_DIE", once, roll([2, 2])],
    ["a row without its column", "UNKNOWN_BOX", once, score("ones")],
    ["a box named like a property", "UNKNOWN_BOX", once, score("constructor")],
    ["another variant's box", "UNKNOWN_BOX", yatzyRolled, score("free.ones")],
    ["a filled box", "BOX_FILLED", onesFilled, score("free.ones")],
    ["a call with the first roll", "CALL_AT_WRONG_TIME", fresh, roll([], "call.ones")],
    ["a call with the third roll", "CALL_AT_WRONG_TIME", twice, roll([], "call.ones")],
    ["a call of another column", "NOT_A_CALL_BOX", once, roll([], "free.ones")],
    ["a call in Yatzy", "NOT_A_CALL_BOX", yatzyRolled, roll([], "ones")],
    ["a call of an unknown box", "UNKNOWN_BOX", once, roll([], "call.chance")],
    ["a call of nothing", "UNKNOWN_BOX", once, roll([], "")],
    ["a call of a filled box", "BOX_FILLED", onesFilled, roll([], "call.ones")],
    ["a call that keeps every die", "KEEPS_ALL", once, roll([0, 1, 2, 3, 4], "call.ones")],
    ["an uncalled Call box after two rolls", "NOT_CALLED", twice, score("call.ones")],
    ["an uncalled Call box after three rolls", "NOT_CALLED", thrice, score("call.ones")],
    ["a Down box out of order", "OUT_OF_ORDER", once, score("down.twos")],
    ["an Up box out of order", "OUT_OF_ORDER", once, score("up.ones")],
  ])("%s, as %s", (_what, reason, table, move) => {
    expect(reasonFor(table, move)).toBe(reason);
  });
});

test("a zero fills its box like any other score", () => {
  const table = filled(fresh, "free.tixy", HAND);
  expect([...table.seats[0].card]).toEqual([["free.tixy", 0]]);
  expect(reasonFor(rolled(table, [6, 6, 6, 6, 6]), score("free.tixy"))).toBe("BOX_FILLED");
});

test("nothing can be scored before the first roll", () => {
  expect(scorable(fresh)).toEqual([]);
});

describe("column order", () => {
  test.each([
    ["down", ROWS],
    ["up", ROWS.toReversed()],
  ])("%s opens one box at a time", (column, rows) => {
    let table = fresh;
    for (const row of rows) {
      const open = scorable(rolled(table, HAND)).filter((box) => box.startsWith(`${column}.`));
      expect(open).toEqual([`${column}.${row}`]);
      table = filled(table, `${column}.${row}`, HAND);
    }
  });

  test("free takes any row", () => {
    expect(scorable(thrice)).toEqual(["down.ones", ...ROWS.map((row) => `free.${row}`), "up.tixy"]);
  });

  test("a refusal says which box is next", () => {
    const table = rolled(withFilled(["down.ones", "up.tixy"]), HAND);
    expect(refusalOf(table, score("down.sixes")).message).toBe(
      "Down fills from the top: Twos is next.",
    );
    expect(refusalOf(table, score("up.sixes")).message).toBe(
      "Up fills from the bottom: Four of a kind is next.",
    );
  });
});

describe("the Call column", () => {
  const called = rolled(once, [2, 5], { keep: [0, 2, 3], call: "call.straight" });
  const calledAndMissed = rolled(called, HAND);

  test("can be scored straight after the first roll, without a call", () => {
    expect(moved(once, score("call.ones")).seats[0].card.get("call.ones")).toBe(2);
  });

  test("a called box is the only one on offer, after the second roll and the third", () => {
    expect(options(tixy, called.seats[0])).toEqual([{ box: "call.straight", points: 56 }]);
    expect(options(tixy, calledAndMissed.seats[0])).toEqual([{ box: "call.straight", points: 0 }]);
  });

  test.each(["free.straight", "down.ones", "call.ones"])("a call shuts %s", (box) => {
    expect(reasonFor(called, score(box))).toBe("OTHER_BOX_CALLED");
    expect(reasonFor(calledAndMissed, score(box))).toBe("OTHER_BOX_CALLED");
  });

  test.each(["call.ones", "call.straight"])("the third roll cannot call %s anew", (box) => {
    expect(reasonFor(called, roll([], box))).toBe("CALL_AT_WRONG_TIME");
  });

  test("a missed call scores zero, and the next turn is free again", () => {
    const table = moved(calledAndMissed, score("call.straight"));
    expect(table.seats[0].card.get("call.straight")).toBe(0);
    expect(scorable(rolled(table, HAND))).toContain("free.straight");
  });

  describe("when it alone is open", () => {
    const others = [
      ...ROWS.flatMap((row) => [`down.${row}`, `free.${row}`]),
      ...ROWS.toReversed().map((row) => `up.${row}`),
    ];
    const table = rolled(withFilled(others), HAND);

    test("the second roll needs a call", () => {
      expect(reasonFor(table, roll([0]))).toBe("CALL_REQUIRED");
    });

    test("the first hand can be scored, or a call can run to the third roll", () => {
      expect(scorable(table)).toEqual(ROWS.map((row) => `call.${row}`));
      const third = rolled(rolled(table, HAND, { call: "call.low" }), HAND);
      expect(scorable(third)).toEqual(["call.low"]);
    });

    test("but not while one other box is left", () => {
      const almost = rolled(withFilled(others.slice(0, -1)), HAND);
      expect(scorable(rolled(almost, HAND))).toEqual(["up.ones"]);
    });
  });
});
