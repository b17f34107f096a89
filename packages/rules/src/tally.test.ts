import { sectionTally, total } from "./tally.ts";
import { tixy } from "./variants/tixy.ts";
import { yatzy } from "./variants/yatzy.ts";

const cardOf = (points) => new Map(Object.entries(points));
const totalOf = (variant, points) => total(variant, { card: cardOf(points), extraBonus: 0 });

function downSection(id, points) {
  const section = tixy.sections.find((each) => each.id === id);
  return sectionTally(tixy, cardOf(points), tixy.columns[0], section);
}

test("an empty card totals zero", () => {
  expect([totalOf(tixy, {}), totalOf(yatzy, {})]).toEqual([0, 0]);
});

describe("the upper bonus", () => {
  test("in Tixy is 30 from 60 up, before the section is complete", () => {
    const upper = (ones) =>
      downSection("upper", { "down.sixes": 30, "down.fives": 25, "down.ones": ones });
    expect(upper(4)).toEqual({ sum: 59, bonus: 0, complete: false, pending: false, total: 59 });
    expect(upper(5)).toEqual({ sum: 60, bonus: 30, complete: false, pending: false, total: 90 });
  });

  test("in Tixy is earned by each column alone, and by its face rows alone", () => {
    expect(totalOf(tixy, { "down.sixes": 30, "up.sixes": 30, "down.tixy": 80 })).toBe(140);
    const sixty = (column) => ({
      [`${column}.sixes`]: 30,
      [`${column}.fours`]: 20,
      [`${column}.twos`]: 10,
    });
    expect(totalOf(tixy, { ...sixty("free"), ...sixty("call") })).toBe(180);
  });

  test("in Yatzy is 50 from 63 up", () => {
    const sixty = { sixes: 30, fours: 20, twos: 10 };
    expect(totalOf(yatzy, { ...sixty, ones: 2, chance: 20 })).toBe(82);
    expect(totalOf(yatzy, { ...sixty, ones: 3 })).toBe(113);
    expect(totalOf(yatzy, { ...sixty, ones: 4 })).toBe(114);
  });
});

describe("the middle section", () => {
  const all = { "down.high": 26, "down.low": 9, "down.ones": 3 };

  test("is the difference times the column's Ones", () => {
    expect(downSection("middle", all)).toMatchObject({ total: 51, pending: false, complete: true });
    expect(totalOf(tixy, all)).toBe(54);
  });

  test.each(Object.keys(all))("is pending, and zero, without %s", (box) => {
    const { [box]: points, ...rest } = all;
    const inOtherColumn = { [box.replace("down", "free")]: points };
    expect(downSection("middle", { ...rest, ...inOtherColumn })).toMatchObject({
      total: 0,
      pending: true,
    });
  });

  test("is negative when Low is above High, and can take the total below zero", () => {
    expect(totalOf(tixy, { ...all, "down.high": 7 })).toBe(-6 + 3);
  });

  test("is zero, never -0, with no Ones", () => {
    const points = { "down.high": 7, "down.low": 20, "down.ones": 0 };
    expect(downSection("middle", points).pending).toBe(false);
    expect(downSection("middle", points).total).toBe(0);
    expect(totalOf(tixy, points)).toBe(0);
  });
});
