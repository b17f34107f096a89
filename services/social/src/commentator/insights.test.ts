import { insightsOf } from "./insights.ts";
import { speak } from "./voice.ts";

/** A first turn of Yatzy, of one roll. */
const opening = (seat, dice, box, points) => ({
  seat,
  card: [[box, points]],
  totalBefore: 0,
  total: points,
  moves: ["0r", `0s:${box}`].map((word) => ({ word, dice })),
});
const insights = (variant, seats) => insightsOf({ variant, seats });

test("only a turn's costliest slip is named, with the better move", () => {
  const fine = opening(0, [2, 3, 4, 5, 6], "large_straight", 20);
  const poor = opening(1, [2, 3, 4, 5, 6], "chance", 20);
  const awful = opening(2, [6, 6, 6, 6, 6], "ones", 0);
  expect(insights("YATZY", [fine])).toEqual({ decision: [], projection: [] });
  expect(insights("YATZY", [fine, poor]).decision).toMatchObject([{ kind: "SLIP", seat: 1 }]);
  const { decision } = insights("YATZY", [fine, poor, awful]);
  expect(decision).toMatchObject([{ kind: "SLIP", seat: 2, better: "score Yatzy" }]);
  expect(speak(decision, 0)).toMatch(/\[C].*score Yatzy.*about \d+ more/);
});

test("passing over more points is praised where it pays", () => {
  const dice = [2, 2, 2, 2, 6];
  const moves = ["0r", "0r0123", "0r0123", "0s:twos"].map((word) => ({ word, dice }));
  const turn = { ...opening(0, dice, "twos", 8), moves };
  expect(insights("YATZY", [turn]).decision).toMatchObject([
    { kind: "SACRIFICE", seat: 0, play: "score Twos" },
  ]);
});

test("totals are projected at each quarter, best prospects first, with bonuses outside the card", () => {
  const seat = (index, boxes, total) => ({
    seat: index,
    card: boxes,
    totalBefore: 0,
    total,
    moves: [],
  });
  const boxes = Object.entries({ yahtzee: 50, sixes: 30, ones: 3 });
  const { projection } = insights("YAHTZEE", [seat(0, boxes, 83), seat(1, boxes, 183)]);
  const [{ total }] = projection;
  expect(total).toBeGreaterThan(183 + 150);
  expect(projection).toEqual([
    { kind: "ON_COURSE", seat: 1, total, others: [{ seat: 0, total: total - 100 }] },
  ]);
  expect(speak(projection, 0)).toContain(`[B] on course for ${total}, [A] for ${total - 100}.`);
  expect(insights("YAHTZEE", [seat(0, boxes.slice(1), 33)]).projection).toEqual([]);
});
