import { VARIANTS } from "@tixy/rules";
import { factsOf } from "./facts.ts";
import { speak } from "./voice.ts";

const seat = (index, card, more = {}) => ({
  seat: index,
  card: Object.entries(card),
  totalBefore: 0,
  total: 0,
  moves: [],
  called: false,
  allAlike: false,
  ...more,
});
const facts = (seats, turn = 10) => factsOf({ gameId: "", variant: "TIXY", turn, seats });
const plain = { "free.ones": 2 };

test("an ordinary turn gets no remark, nor does a lead that is kept or only drawn level", () => {
  const standing = (...totals) =>
    facts(totals.map(([totalBefore, total], n) => seat(n, plain, { totalBefore, total })));
  expect(standing([20, 30], [10, 25])).toEqual([]);
  expect(standing([10, 30], [20, 30])).toEqual([]);
  expect(standing([10, 34], [20, 30])).toEqual([
    { kind: "TOOK_LEAD", seat: 0, total: 34, margin: 4 },
  ]);
});

test("a bonus is won by the box that reaches it, and missed by the last box that does not", () => {
  const where = "the Free column's bonus";
  const won = { "free.sixes": 30, "free.fives": 25, "free.ones": 5 };
  expect(facts([seat(1, won)])).toEqual([{ kind: "BONUS_WON", seat: 1, where, points: 30 }]);
  expect(facts([seat(1, { ...won, "free.twos": 2 })])).toEqual([]);
  const missed = Object.fromEntries(
    VARIANTS.TIXY.sections[0].rows.map(({ id }) => [`free.${id}`, 9]),
  );
  expect(facts([seat(1, missed)])).toEqual([{ kind: "BONUS_MISSED", seat: 1, where, short: 6 }]);
});

test("a call comes off or fails, but High and Low can do neither", () => {
  const call = (card, more = {}) => facts([seat(2, card, { called: true, ...more })]);
  expect(call({ "call.tixy": 80 }, { allAlike: true })).toEqual([
    { kind: "ALL_ALIKE", seat: 2, name: "Tixy" },
    { kind: "CALL_MADE", seat: 2, box: "Tixy", points: 80 },
  ]);
  expect(call({ "call.straight": 0 })).toEqual([{ kind: "CALL_FAILED", seat: 2, box: "Straight" }]);
  expect(call({ "call.low": 28 })).toEqual([]);
});

test("the finish names the winner, in words that vary", () => {
  const finish = facts([seat(3, plain, { total: 1010 }), seat(0, plain, { total: 990 })], 48);
  const lines = [0, 1, 2].map((variety) => speak(finish, variety));
  expect(new Set(lines).size).toBe(3);
  for (const line of lines) expect(line).toMatch(/\[D].*1010.*20/);
});
