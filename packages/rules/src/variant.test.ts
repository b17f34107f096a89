import { diceFromSeed } from "./dice.ts";
import { diceRolled } from "./seat.ts";
import { filled, reasonFor, roll, rolled, SEED } from "./table.testkit.ts";
import { newTable, replay } from "./table.ts";
import { total } from "./tally.ts";
import { VARIANTS } from "./variants/index.ts";

const totalAt = (table) => total(table.variant, table.seats[0]);
const FIVES = [5, 5, 5, 5, 5];

describe("six dice", () => {
  const fresh = newTable(VARIANTS.MAXI_YATZY);
  const five = rolled(fresh, [...FIVES, 1]);

  test("are all thrown from the seed, and all scored", () => {
    const dice = diceFromSeed(SEED);
    const [seat] = replay(fresh, [{ seat: 0, move: roll() }], dice).seats;
    expect(seat.dice).toEqual(dice({ stream: 0, turn: 1, roll: 1 }, 6));
    expect(diceRolled(seat)).toBe(6);
    expect(totalAt(filled(fresh, "full_straight", [6, 5, 4, 3, 2, 1]))).toBe(21);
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
