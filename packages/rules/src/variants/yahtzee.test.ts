import { options } from "../position.ts";
import { filled, filledAll, refusalOf, rolled, score } from "../table.testkit.ts";
import { isFinished, newTable } from "../table.ts";
import { total } from "../tally.ts";
import { ALL_HANDS, NAIVE } from "./naive.testkit.ts";
import { yahtzee } from "./yahtzee.ts";

const five = (face) => Array(5).fill(face);
const JUNK = [1, 2, 2, 4, 6];
const BOXES = Object.keys(NAIVE.YAHTZEE.rows);
const LOWER = BOXES.slice(6).filter((box) => box !== "yahtzee");

const fresh = newTable(yahtzee);
const withJunk = (table, boxes) => boxes.reduce((at, box) => filled(at, box, JUNK), table);
const offers = (table, hand) =>
  Object.fromEntries(
    options(yahtzee, rolled(table, hand).seats[0]).map(({ box, points }) => [box, points]),
  );

test("five alike are no joker while the Yahtzee box is open, and earn no bonus", () => {
  const table = withJunk(fresh, ["fours"]);
  expect(Object.keys(offers(table, five(4)))).toHaveLength(12);
  expect(offers(table, five(4))).toMatchObject({ full_house: 0, large_straight: 0, yahtzee: 50 });
  expect(total(yahtzee, filled(fresh, "yahtzee", five(4)).seats[0])).toBe(50);
});

describe.each([
  [50, five(2), 100],
  [0, JUNK, 0],
])("with %i in the Yahtzee box", (inBox, hand, bonus) => {
  const start = filled(fresh, "yahtzee", hand);

  function expectForced(table, wanted, refused, message) {
    expect(offers(table, five(4))).toEqual(wanted);
    expect(refusalOf(rolled(table, five(4)), score(refused))).toEqual({
      reason: "BOX_FORBIDDEN",
      message,
    });
    for (const [box, points] of Object.entries(wanted)) {
      const [seat] = filled(table, box, five(4)).seats;
      expect([seat.card.get(box), seat.extraBonus]).toEqual([points, bonus]);
      expect(total(yahtzee, seat) - total(yahtzee, table.seats[0])).toBe(points + bonus);
    }
  }

  test("a joker must go in its own face row", () => {
    expectForced(start, { fours: 20 }, "large_straight", "This joker must go in Fours.");
  });

  test("or else in a lower box, which pays in full", () => {
    const sums = { three_of_a_kind: 20, four_of_a_kind: 20, chance: 20 };
    const wanted = { ...sums, full_house: 25, small_straight: 30, large_straight: 40 };
    const message = "This joker must go in the lower section.";
    expectForced(withJunk(start, ["fours"]), wanted, "ones", message);
  });

  test("or else in another face row, for zero", () => {
    const table = withJunk(start, ["fours", "ones", "twos", "threes", ...LOWER]);
    expect(offers(table, five(4))).toEqual({ fives: 0, sixes: 0 });
    expect(filled(table, "sixes", five(4)).seats[0].extraBonus).toBe(bonus);
  });

  test("any other hand goes anywhere, and earns no bonus", () => {
    expect(Object.keys(offers(start, [4, 4, 4, 4, 1]))).toHaveLength(12);
    expect(filled(start, "chance", [4, 4, 4, 4, 1]).seats[0].extraBonus).toBe(0);
  });

  test("the lower boxes score every hand as the naive rules say", () => {
    const turn = withJunk(start, BOXES.slice(0, 6)).seats[0];
    const naive = (box, dice) => NAIVE.YAHTZEE.rows[box](dice, 1, ["yahtzee"]);
    const wrong = ALL_HANDS.filter((dice) =>
      LOWER.some((box) => yahtzee.boxes.get(box).row.score(dice, turn) !== naive(box, dice)),
    );
    expect(wrong.slice(0, 5)).toEqual([]);
  });

  test("each joker is offered the naive rule's boxes, whichever others are filled", () => {
    const others = BOXES.filter((box) => box !== "yahtzee");
    const wrong = [];
    for (let mask = 0; mask < 2 ** others.length; mask++) {
      const full = others.filter((_, at) => mask & (1 << at));
      const card = new Map([["yahtzee", inBox], ...full.map((box) => [box, 0])]);
      for (const dice of [1, 2, 3, 4, 5, 6].map(five)) {
        const got = options(yahtzee, { card, dice, rollsUsed: 1, called: null });
        const wanted = NAIVE.YAHTZEE.choices([...card.keys()], 1, null, dice);
        if (String(got.map(({ box }) => box)) !== String(wanted)) wrong.push({ full, dice });
      }
    }
    expect(wrong.slice(0, 5)).toEqual([]);
  });
});

test("thirteen Yahtzees, played, give 1575", () => {
  const table = filledAll(fresh, {
    yahtzee: five(6),
    ...Object.fromEntries(BOXES.slice(0, 6).map((box, at) => [box, five(at + 1)])),
    ...Object.fromEntries(LOWER.map((box) => [box, five(6)])),
  });
  expect(isFinished(table)).toBe(true);
  expect(total(yahtzee, table.seats[0])).toBe(1575);
});
