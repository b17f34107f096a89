import fc from "fast-check";
import { compareResults, rankKey } from "./ranking.ts";

const at = (milliseconds) => new Date(Date.UTC(2027, 0, 1) + milliseconds);
const BASE = {
  forfeited: false,
  total: 1000,
  tixys: 10,
  diceRolled: 100,
  finishedAt: at(0),
  gameId: "b",
  seat: 1,
};

// In the order in which they decide: the field, a better value than BASE has, and a worse one.
const CRITERIA = [
  ["total", 1001, 999],
  ["tixys", 11, 9],
  ["diceRolled", 99, 101],
  ["finishedAt", at(-1), at(1)],
  ["gameId", "a", "c"],
  ["seat", 0, 2],
];

test.each(CRITERIA)("%s outweighs everything after it", (field, better) => {
  const later = CRITERIA.slice(CRITERIA.findIndex(([name]) => name === field) + 1);
  const worse = Object.fromEntries(later.map(([name, , value]) => [name, value]));
  const winner = { ...BASE, ...worse, [field]: better };
  expect([compareResults(winner, BASE), compareResults(BASE, winner)]).toEqual([-1, 1]);
});

test("only a result and itself are level", () => {
  expect(compareResults(BASE, { ...BASE })).toBe(0);
});

test("zero and negative totals rank as numbers do", () => {
  const totals = [2120, 1000, 999, 10, 9, 1, 0, -1, -9, -10, -480];
  const results = totals.toReversed().map((total) => ({ ...BASE, total }));
  expect(results.sort(compareResults).map(({ total }) => total)).toEqual(totals);
});

test("a forfeit ranks below every finisher", () => {
  const forfeit = { ...BASE, total: 2000, forfeited: true };
  expect(compareResults({ ...BASE, total: -480 }, forfeit)).toBe(-1);
});

test("the key keeps its form, since boards store it", () => {
  expect(rankKey(BASE)).toBe("0 4000 89 0100 01798761600000 b 1");
});

test("keys sort bytewise as a naive comparator sorts their results", () => {
  const results = fc.record({
    forfeited: fc.boolean(),
    total: fc.integer({ min: -480, max: 2120 }),
    tixys: fc.nat(48),
    diceRolled: fc.nat(720),
    finishedAt: fc.date({ min: new Date(0), max: new Date("2500-01-01"), noInvalidDate: true }),
    gameId: fc.oneof(fc.uuid(), fc.constantFrom("a", "a-", "a0", "ab")),
    seat: fc.nat(3),
  });
  const naive = (one, other) =>
    one.forfeited - other.forfeited ||
    other.total - one.total ||
    other.tixys - one.tixys ||
    one.diceRolled - other.diceRolled ||
    one.finishedAt - other.finishedAt ||
    (one.gameId > other.gameId) - (one.gameId < other.gameId) ||
    one.seat - other.seat;
  fc.assert(
    fc.property(results, results, fc.nat(7), (one, unrelated, level) => {
      // Random results hardly ever tie, so the first few fields are made to.
      const shared = Object.keys(BASE).slice(0, level);
      const other = { ...unrelated, ...Object.fromEntries(shared.map((key) => [key, one[key]])) };
      const bytewise = Buffer.compare(Buffer.from(rankKey(one)), Buffer.from(rankKey(other)));
      return bytewise === Math.sign(naive(one, other)) && bytewise === compareResults(one, other);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
