import { awardsFor } from "./awards.ts";
import { contestOf, settle } from "./settlement.ts";

const whose = { playerId: "A", day: "2027-03-03" };
const result = (mode, more = {}) => ({
  ...whose,
  gameId: "game",
  mode,
  timely: true,
  luckyDice: 0,
  voided: false,
  ...more,
});
const day = (beaten, written = []) => ({
  ...whose,
  placings: Object.entries(beaten).map(([contest, count]) => ({ contest, beaten: count })),
  written,
});
const told = (lines) => lines.map((line) => `${line.cause} ${line.halfPips / 2}`).sort();

test("a Daily pays 5 at once, and Free Play 1 and its lucky dice", () => {
  expect(told(awardsFor(result("DAILY", { timely: false })))).toEqual(["DAILY_FINISH 5"]);
  expect(told(awardsFor(result("FREE_PLAY", { luckyDice: 3 })))).toEqual([
    "FREE_PLAY_FINISH 1",
    "LUCKY_DIE 3",
  ]);
});

test("a late or voided game beats nobody, and nor does one at a table", () => {
  const results = [
    result("DAILY"),
    result("FREE_PLAY"),
    result("DAILY", { timely: false }),
    result("FREE_PLAY", { voided: true }),
    result("FRIENDS"),
  ];
  expect(results.map(contestOf)).toEqual(["DAILY_BEATEN", "FREE_PLAY_BEATEN", null, null, null]);
});

test("a beaten player pays 1 in the Daily and a half in Free Play, and last place makes no line", () => {
  expect(told(settle(day({ DAILY_BEATEN: 2, FREE_PLAY_BEATEN: 3 })))).toEqual([
    "DAILY_BEATEN 2",
    "FREE_PLAY_BEATEN 1.5",
  ]);
  expect(settle(day({ DAILY_BEATEN: 0 }))).toEqual([]);
});

test("a changed ranking and a voided game are each corrected once", () => {
  const byHand = { subject: "OPERATOR", revision: 0, halfPips: 7 };
  const written = [...settle(day({ DAILY_BEATEN: 2 })), byHand];
  expect(settle(day({ DAILY_BEATEN: 2 }, written))).toEqual([]);

  const oneFewer = settle(day({ DAILY_BEATEN: 1 }, written));
  expect(told(oneFewer)).toEqual(["CORRECTION -1"]);
  written.push(...oneFewer, ...awardsFor(result("DAILY")));
  const voided = settle(day({}, written));
  expect(told(voided)).toEqual(["CORRECTION -1", "CORRECTION -5"]);
  expect(settle(day({}, [...written, ...voided]))).toEqual([]);
});
