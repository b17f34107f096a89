import { nearestBoard, periodAfter, periodBefore } from "./choice.ts";

test("a wish that a kind cannot meet gives way to what it has", () => {
  expect(
    nearestBoard({ kind: "PIPS", variant: "YATZY", period: "WEEK", on: "2027-01-04" }),
  ).toEqual({ kind: "PIPS", variant: "TIXY", period: "ALL_TIME" });
});

test.each([
  ["DAY", "2027-03-01", "2027-02-28", "2027-03-02"],
  ["WEEK", "2027-01-03", "2026-12-21", "2027-01-04"],
  ["MONTH", "2027-01-31", "2026-12-01", "2027-02-01"],
] as const)("the %s of %s lies between %s and %s", (period, day, before, after) => {
  expect([periodBefore(period, day), periodAfter(period, day)]).toEqual([before, after]);
});
