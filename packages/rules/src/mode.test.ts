import { freePlayPeriods } from "./mode.ts";

const periodsFor = (changes) =>
  freePlayPeriods({
    mode: "FREE_PLAY",
    startedAt: new Date("2027-01-01T12:00:00Z"),
    finishedAt: new Date("2027-01-02T12:00:00Z"),
    forfeited: false,
    guest: false,
    ...changes,
  });

test("a game of up to 24 hours may stand on every Free Play board", () => {
  expect(periodsFor({})).toEqual(["DAY", "WEEK", "MONTH", "ALL_TIME"]);
});

test("a game that took any longer counts for all time only", () => {
  expect(periodsFor({ finishedAt: new Date("2027-01-02T12:00:00.001Z") })).toEqual(["ALL_TIME"]);
});

test.each([{ guest: true }, { forfeited: true }, { mode: "ANOTHER" }])(
  "an ending with %j enters no board",
  (changes) => {
    expect(periodsFor(changes)).toEqual([]);
  },
);
