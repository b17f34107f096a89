import { seatAt, VARIANT_IDS, VARIANTS } from "@tixy/rules";
import { engineFor } from "./engine.ts";
import { bruteForce, legalMoves, stepsOf } from "./naive.testkit.ts";

/** Of a value in single precision near 1000, this is ten units in the last place. */
const ROUNDING = 1e-3;

function expectAdviceToMatch(engine, seat, naive) {
  const advice = engine.advise(seat);
  const meaning = ({ box, keep, call }) =>
    box ?? `${keep.map((at) => seat.dice[at]).sort()} ${call}`;
  const legal = new Set(legalMoves(engine.variant, seat).map(meaning));
  expect(advice.map(({ move }) => meaning(move)).sort()).toEqual([...legal].sort());
  const wrong = advice.filter(
    ({ move, expected }) => !(Math.abs(expected - naive(seat, move)) < ROUNDING),
  );
  expect(wrong).toEqual([]);
  const values = advice.map(({ expected }) => expected);
  expect(values).toEqual(values.toSorted((one, other) => other - one));
}

/** A card whose other boxes hold what `held` says, or else zero. */
function cardWithout(id, open, held = {}) {
  const filled = [...VARIANTS[id].boxes.keys()].filter((box) => !open.includes(box));
  return new Map(filled.map((box) => [box, held[box] ?? 0]));
}

describe("an endgame's every move has the value that brute force gives", () => {
  const nearBonus = { ones: 3, twos: 6, threes: 9, fours: 12, fives: 15 };
  test.each([
    ["YATZY", "with the bonus in reach", ["sixes", "full_house"], nearBonus, [6, 6, 2, 2, 5]],
    [
      "YATZY",
      "with the bonus won",
      ["ones", "yatzy"],
      { fives: 25, sixes: 30, fours: 8 },
      [1, 1, 3, 3, 3],
    ],
    ["KIDS_YATZY", "with two faces", ["ones", "fours"], {}, [1, 1, 4, 5, 6]],
    [
      "YAHTZEE",
      "with a paid joker",
      ["sixes", "large_straight"],
      { ...nearBonus, yahtzee: 50 },
      [3, 3, 3, 3, 3],
    ],
    [
      "YAHTZEE",
      "with a forced joker",
      ["sixes", "full_house"],
      { ...nearBonus, yahtzee: 0 },
      [6, 6, 6, 6, 6],
    ],
    ["YAHTZEE", "with only zeros for a joker", ["ones", "twos"], { yahtzee: 50 }, [4, 4, 4, 4, 4]],
    ["YAHTZEE", "before the first Yahtzee", ["yahtzee", "small_straight"], {}, [2, 3, 4, 4, 4]],
    ["TIXY", "with a last box to call", ["call.straight"], {}, [1, 2, 3, 4, 5]],
    [
      "TIXY",
      "with a middle to finish",
      ["free.low"],
      { "free.ones": 4, "free.high": 27 },
      [1, 1, 2, 3, 6],
    ],
    [
      "MAXI_YATZY",
      "with the bonus in reach",
      ["sixes"],
      { fives: 30, fours: 24, threes: 12 },
      [6, 6, 1, 2, 3, 3],
    ],
    [
      "BALUT",
      "for points",
      ["4.sixes"],
      { "1.sixes": 18, "2.sixes": 18, "3.sixes": 24 },
      [6, 6, 1, 2, 3],
    ],
  ])("%s %s", (id, _, open, held, dice) => {
    const naive = bruteForce(VARIANTS[id]);
    const scored = { card: cardWithout(id, open, held), extraBonus: 0, called: null };
    for (const rollsUsed of [1, 2, 3]) {
      const called = rollsUsed > 1 && open[0].startsWith("call.") ? open[0] : null;
      expectAdviceToMatch(engineFor(id), { ...scored, dice, rollsUsed, called }, naive);
    }
  });
});

test.each(VARIANT_IDS)(
  "within a turn of %s, the search is exact over the values between turns",
  (id) => {
    const engine = engineFor(id);
    const turn = Math.ceil(engine.variant.boxes.size * 0.8);
    const naive = bruteForce(engine.variant, engine.expected);
    const rolls = stepsOf(engine, 1).filter(
      (step) => step.turn === turn && step.move.type === "roll",
    );
    expect(rolls.length).toBeGreaterThan(0);
    for (const { table } of rolls) expectAdviceToMatch(engine, seatAt(table, 0), naive);
  },
);

test("before the first roll there is only that roll, and a full card has no move", () => {
  const engine = engineFor("YATZY");
  const between = { dice: [], rollsUsed: 0, called: null, extraBonus: 0 };
  expect(engine.advise({ ...between, card: new Map() })).toEqual([
    { move: { type: "roll", keep: [] }, expected: engine.par },
  ]);
  expect(engine.advise({ ...between, card: cardWithout("YATZY", []) })).toEqual([]);
});
