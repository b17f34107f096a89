import { boardsFor, showsOn } from "./boards.ts";

const ending = (changes) => ({
  variant: "TIXY",
  mode: "FREE_PLAY",
  startedAt: new Date("2027-01-31T12:00:00Z"),
  gameFinishedAt: new Date("2027-02-01T12:00:00Z"),
  forfeited: false,
  guest: false,
  ...changes,
});

test("a Free Play game of up to 24 hours competes in every period of its finish", () => {
  expect(boardsFor(ending({}))).toEqual([
    "FREE_PLAY TIXY DAY 2027-02-01",
    "FREE_PLAY TIXY WEEK 2027-02-01",
    "FREE_PLAY TIXY MONTH 2027-02-01",
    "FREE_PLAY TIXY ALL_TIME 1970-01-01",
    "TIXY_BOARDS TIXY MONTH 2027-02-01",
    "TIXY_BOARDS TIXY ALL_TIME 1970-01-01",
  ]);
});

test("one that took any longer counts for all time only", () => {
  const gameFinishedAt = new Date("2027-02-01T12:00:00.001Z");
  expect(boardsFor(ending({ gameFinishedAt, variant: "YATZY" }))).toEqual([
    "FREE_PLAY YATZY ALL_TIME 1970-01-01",
  ]);
});

test("a Daily counts up to the last instant of its day", () => {
  const at = (time) => boardsFor(ending({ mode: "DAILY", gameFinishedAt: new Date(time) }));
  expect(at("2027-01-31T23:59:59.999Z")).toEqual([
    "DAILY TIXY DAY 2027-01-31",
    "TIXY_BOARDS TIXY MONTH 2027-01-01",
    "TIXY_BOARDS TIXY ALL_TIME 1970-01-01",
  ]);
  expect(at("2027-02-01T00:00:00Z")).toEqual([]);
});

test.each([
  { guest: true },
  { forfeited: true },
  { mode: "RE_PLAY" },
  { teams: true },
  { mode: "FRIENDS", sameDice: true },
])("an ending with %j enters no board", (changes) =>
  expect(boardsFor(ending(changes))).toEqual([]),
);

test("sharing decides on the Free Play and Tixy Boards only", () => {
  const boards = ["DAILY", "FREE_PLAY", "TIXY_BOARDS", "PIPS"].map((kind) => `${kind} TIXY`);
  expect(boards.map((board) => showsOn(board, false))).toEqual([true, false, false, true]);
  expect(boards.map((board) => showsOn(board, true))).toEqual([true, true, true, true]);
});
