// Tiny variants that prove the engine's hooks, none of which Tixy or Yatzy uses.
import { diceFromSeed } from "./dice.ts";
import { allAlike, hasRun, sum } from "./hand.ts";
import { options } from "./position.ts";
import { diceRolled } from "./seat.ts";
import {
  filled,
  filledAll,
  reasonFor,
  refusalOf,
  roll,
  rolled,
  SEED,
  score,
} from "./table.testkit.ts";
import { isFinished, newTable, replay } from "./table.ts";
import { total } from "./tally.ts";
import { defineVariant } from "./variant.ts";

function tiny(scorers, rest) {
  const rows = Object.entries(scorers).map(([id, score]) => ({ id, name: id, score }));
  return defineVariant({ id: "TINY", name: "Tiny", dice: 5, sections: [{ rows }], ...rest });
}

const totalAt = (table) => total(table.variant, table.seats[0]);
const FIVES = [5, 5, 5, 5, 5];
const JUNK = [1, 2, 2, 4, 6];

describe("six dice", () => {
  const fresh = newTable(tiny({ run: (hand) => (hasRun(hand, 1, 6) ? 21 : 0) }, { dice: 6 }));
  const five = rolled(fresh, [...FIVES, 1]);

  test("are all thrown from the seed, and all scored", () => {
    const dice = diceFromSeed(SEED);
    const [seat] = replay(fresh, [{ seat: 0, move: roll() }], dice).seats;
    expect(seat.dice).toEqual(dice({ stream: 0, turn: 1, roll: 1 }, 6));
    expect(diceRolled(seat)).toBe(6);
    expect(totalAt(filled(fresh, "run", [6, 5, 4, 3, 2, 1]))).toBe(21);
  });

  test("let five be kept, the sixth among them, but not all", () => {
    expect(rolled(five, [2], { keep: [1, 2, 3, 4, 5] }).seats[0].dice).toEqual([2, 5, 5, 5, 5, 1]);
    expect(reasonFor(five, roll([0, 1, 2, 3, 4, 5]))).toBe("KEEPS_ALL");
    expect(reasonFor(five, roll([6]))).toBe("UNKNOWN_DIE");
  });

  test("need six alike for a Tixy", () => {
    expect(five.seats[0].tixys).toBe(0);
    expect(rolled(five, [5], { keep: [0, 1, 2, 3, 4] }).seats[0].tixys).toBe(1);
  });
});

describe("a joker", () => {
  const isJoker = (hand, card) => allAlike(hand) && card.has("alike");
  const variant = tiny(
    {
      alike: (hand) => (allAlike(hand) ? 50 : 0),
      chance: sum,
      run: (hand, { card }) => (hasRun(hand, 1, 5) || isJoker(hand, card) ? 40 : 0),
    },
    {
      forbids: (box, hand, card) =>
        isJoker(hand, card) && !card.has("chance") && box.id !== "chance"
          ? "A joker goes to Chance first."
          : undefined,
      extraBonus: (hand, card) => (allAlike(hand) && card.get("alike") === 50 ? 100 : 0),
    },
  );
  const fifty = filled(newTable(variant), "alike", FIVES);

  test("can force a box, in the variant's own words", () => {
    const table = rolled(fifty, FIVES);
    expect(options(variant, table.seats[0])).toEqual([{ box: "chance", points: 25 }]);
    expect(refusalOf(table, score("run"))).toEqual({
      reason: "BOX_FORBIDDEN",
      message: "A joker goes to Chance first.",
    });
    expect(options(variant, rolled(fifty, JUNK).seats[0])).toHaveLength(2);
  });

  test("earns its bonus each time, outside any box, and can pay a box in full", () => {
    const table = filledAll(fifty, { chance: FIVES, run: FIVES });
    expect([...table.seats[0].card.values()]).toEqual([50, 25, 40]);
    expect(totalAt(table)).toBe(115 + 200);
  });

  test("sees the card as it was before the score", () => {
    expect(totalAt(fifty)).toBe(50);
    expect(totalAt(filledAll(newTable(variant), { alike: JUNK, chance: FIVES }))).toBe(25);
  });
});

test("a variant played for points turns its sum and its card into the result", () => {
  const variant = tiny(
    { choice: sum },
    {
      columns: ["1", "2"].map((id) => ({ id, name: id, order: "free" })),
      result: (points, card) => (points >= 40 ? 1 : -2) + (card.get("1.choice") === 25 ? 10 : 0),
    },
  );
  const game = (one, two) => filledAll(newTable(variant), { "1.choice": one, "2.choice": two });
  expect(isFinished(game(JUNK, JUNK))).toBe(true);
  expect([game(JUNK, JUNK), game(JUNK, FIVES), game(FIVES, JUNK)].map(totalAt)).toEqual([
    -2, 1, 11,
  ]);
});
