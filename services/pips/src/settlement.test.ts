import { settle } from "./settlement.ts";

let games = 0;
const result = (playerId, mode, rankKey, more = {}) => ({
  gameId: `game ${++games}`,
  seat: 0,
  day: "2027-03-03",
  playerId,
  mode,
  timely: true,
  rankKey,
  luckyDice: 0,
  voided: false,
  ...more,
});
const told = (lines) =>
  lines.map((line) => `${line.playerId} ${line.cause} ${line.halfPips / 2}`).sort();

test("a Daily pays 5, and 1 for each player below; a late one beats nobody", () => {
  const results = ["A", "B", "C"].map((player) => result(player, "DAILY", player));
  expect(told(settle([...results, result("Late", "DAILY", "0", { timely: false })], []))).toEqual([
    "A DAILY_BEATEN 2",
    "A DAILY_FINISH 5",
    "B DAILY_BEATEN 1",
    "B DAILY_FINISH 5",
    "C DAILY_FINISH 5",
    "Late DAILY_FINISH 5",
  ]);
});

test("Free Play pays each game and its lucky dice, and a half for each other account's best", () => {
  const results = [
    result("A", "FREE_PLAY", "3"),
    result("B", "FREE_PLAY", "2", { luckyDice: 3 }),
    result("A", "FREE_PLAY", "1"),
  ];
  expect(told(settle(results, []))).toEqual([
    "A FREE_PLAY_BEATEN 0.5",
    "A FREE_PLAY_FINISH 1",
    "A FREE_PLAY_FINISH 1",
    "B FREE_PLAY_FINISH 1",
    "B LUCKY_DIE 3",
  ]);
});

test("a voided game in the middle is corrected for itself and those above, once", () => {
  const [first, middle, last] = ["A", "B", "C"].map((player) => result(player, "DAILY", player));
  const byHand = { playerId: "C", subject: "OPERATOR", revision: 0, halfPips: 7 };
  const written = [...settle([first, middle, last], []), byHand];
  expect(settle([first, middle, last], written)).toEqual([]);

  const after = [first, { ...middle, voided: true }, last];
  const corrections = settle(after, written);
  expect(told(corrections)).toEqual(["A CORRECTION -1", "B CORRECTION -1", "B CORRECTION -5"]);
  expect(settle(after, [...written, ...corrections])).toEqual([]);
});
