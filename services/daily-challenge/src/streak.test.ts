import { streakOf } from "./streak.ts";

const days = ["2027-02-26", "2027-02-27", "2027-02-28", "2027-03-01", "2027-03-03", "2027-03-04"];

test.each([
  ["2027-03-04", 2],
  ["2027-03-05", 2],
  ["2027-03-06", 0],
])("on %s the current streak is %i", (today, current) => {
  expect(streakOf(days, today)).toEqual({ current, best: 4 });
});

test("no days make no streak", () => {
  expect(streakOf([], "2027-03-04")).toEqual({ current: 0, best: 0 });
});
