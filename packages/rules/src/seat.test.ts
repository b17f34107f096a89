import { diceRolled } from "./seat.ts";
import { filled, moved, rolled, score } from "./table.testkit.ts";
import { newTable } from "./table.ts";
import { tixy } from "./variants/tixy.ts";

const fresh = newTable(tixy);
const FOURS = [4, 4, 4, 4, 4];
const first = rolled(fresh, [1, 2, 3, 4, 5]);
const second = rolled(first, [6, 6, 2], { keep: [3, 0] });
const third = rolled(second, [5, 3, 6], { keep: [1, 2] });

test("kept dice stay in place, and thrown ones fill the gaps from the left", () => {
  expect(second.seats[0]).toMatchObject({ dice: [1, 6, 6, 4, 2], kept: [0, 3], rollsUsed: 2 });
});

test("a die that was kept can be released", () => {
  expect(third.seats[0]).toMatchObject({ dice: [5, 6, 6, 3, 6], kept: [1, 2], rollsUsed: 3 });
});

test("a score clears the turn, and counts as a move as each roll does", () => {
  const [seat] = moved(third, score("free.sixes")).seats;
  expect(seat).toMatchObject({ dice: [], kept: [], rollsUsed: 0, called: null, move: 4 });
  expect([...seat.card]).toEqual([["free.sixes", 18]]);
});

test("each die thrown counts, by its face, and a kept one does not count again", () => {
  expect([fresh, first, second, third].map(({ seats }) => diceRolled(seats[0]))).toEqual([
    0, 5, 8, 11,
  ]);
  const [seat] = rolled(moved(third, score("free.sixes")), FOURS).seats;
  expect(seat.facesThrown).toEqual([1, 2, 2, 6, 2, 3]);
});

describe("Tixys count", () => {
  const tixys = (table) => table.seats[0].tixys;

  test("five alike that were built over several rolls", () => {
    const four = rolled(fresh, [4, 4, 1, 4, 4]);
    expect(tixys(four)).toBe(0);
    expect(tixys(rolled(four, [4], { keep: [0, 1, 3, 4] }))).toBe(1);
  });

  test("five alike that were broken up again", () => {
    const broken = rolled(rolled(fresh, FOURS), [1, 2], { keep: [0, 1, 2] });
    expect(tixys(moved(broken, score("free.tixy")))).toBe(1);
  });

  test("once a turn, however often they show", () => {
    const shown = rolled(fresh, FOURS);
    expect(tixys(rolled(shown, [2, 2, 2, 2, 2]))).toBe(1);
    expect(tixys(rolled(rolled(shown, [1, 2, 3, 4, 5]), FOURS))).toBe(1);
  });

  test("in every turn, wherever the hand is scored", () => {
    expect(tixys(filled(filled(fresh, "down.ones", FOURS), "free.low", FOURS))).toBe(2);
  });
});
