import { addDays, dayOf, firstDayOf, startOf } from "./calendar.ts";

test("a day runs from one UTC midnight to the next", () => {
  expect(startOf("2027-01-02").toISOString()).toBe("2027-01-02T00:00:00.000Z");
  expect(dayOf(new Date("2027-01-01T23:59:59.999Z"))).toBe("2027-01-01");
  expect(dayOf(new Date("2027-01-02T00:00:00Z"))).toBe("2027-01-02");
  expect(dayOf(new Date("2027-01-02T00:30:00+01:00"))).toBe("2027-01-01");
});

test.each([
  ["2026-12-31", 1, "2027-01-01"],
  ["2027-03-01", -1, "2027-02-28"],
  ["2028-03-01", -1, "2028-02-29"],
  ["2027-03-27", 2, "2027-03-29"],
])("%s plus %i days is %s", (day, days, wanted) => {
  expect(addDays(day, days)).toBe(wanted);
});

test.each([
  ["DAY", "2027-01-02", "2027-01-02"],
  ["WEEK", "2027-01-03", "2026-12-28"],
  ["WEEK", "2027-01-04", "2027-01-04"],
  ["WEEK", "2027-01-09", "2027-01-04"],
  ["MONTH", "2027-01-31", "2027-01-01"],
  ["MONTH", "2027-02-01", "2027-02-01"],
  ["ALL_TIME", "2027-01-02", "1970-01-01"],
])("the %s that holds %s starts on %s", (period, day, first) => {
  expect(firstDayOf(period, day)).toBe(first);
});
