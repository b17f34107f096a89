import { diceFromSeed } from "./dice.ts";
import {
  choose,
  FORFEIT,
  filled,
  moved,
  reasonFor,
  roll,
  rolled,
  SEED,
  score,
} from "./table.testkit.ts";
import { hidesTurnFrom, isFinished, newTable, play, replay, rolesOf, statusOf } from "./table.ts";
import { yatzy } from "./variants/yatzy.ts";

const HAND = [1, 1, 3, 4, 6];
const BOXES = [...yatzy.boxes.keys()];
const dice = diceFromSeed(SEED);
const statuses = (table) => table.seats.map((seat) => statusOf(table, seat));
const finishedBy = (start, seat) =>
  BOXES.reduce((table, box) => filled(table, box, HAND, seat), start);

describe("a solo game", () => {
  const finished = finishedBy(newTable(yatzy), 0);
  const abandoned = moved(rolled(newTable(yatzy), HAND), FORFEIT);

  test("ends with its last box, or when it is abandoned", () => {
    expect([newTable(yatzy), finished, abandoned].map(isFinished)).toEqual([false, true, true]);
    expect([finished, abandoned].flatMap(statuses)).toEqual(["FINISHED", "FORFEITED"]);
  });

  test.each([roll(), score("chance"), choose([]), FORFEIT])(
    "refuses $type after the end",
    (move) => {
      expect(reasonFor(finished, move)).toBe("GAME_OVER");
      expect(reasonFor(abandoned, move)).toBe("GAME_OVER");
    },
  );

  test("has no second seat", () => {
    expect(() => play(newTable(yatzy), { seat: 1, move: roll() }, dice)).toThrow(RangeError);
  });

  test("cannot be replayed past an illegal move", () => {
    const moves = [{ seat: 0, move: score("ones") }];
    expect(() => replay(newTable(yatzy), moves, dice)).toThrow("NOT_ROLLED");
  });
});

describe("a table of several seats", () => {
  const fresh = newTable(yatzy, { seats: 3 });
  const twoScored = filled(filled(fresh, "ones", HAND, 2), "sixes", HAND, 0);

  test("keeps a card for each seat", () => {
    const cards = twoScored.seats.map((seat) => Object.fromEntries(seat.card));
    expect(cards).toEqual([{ sixes: 6 }, {}, { ones: 2 }]);
  });

  test("holds those who have scored until the last one has", () => {
    expect(statuses(twoScored)).toEqual(["WAITING", "PLAYING", "WAITING"]);
    expect(reasonFor(twoScored, roll(), 2)).toBe("AHEAD_OF_TABLE");
    expect(statuses(filled(twoScored, "ones", HAND, 1))).toEqual(["PLAYING", "PLAYING", "PLAYING"]);
  });

  test("moves on when the seat that holds it up forfeits", () => {
    const table = moved(twoScored, FORFEIT, { seat: 1 });
    expect(statuses(table)).toEqual(["PLAYING", "FORFEITED", "PLAYING"]);
  });

  test("lets a waiting seat leave", () => {
    expect(statuses(moved(twoScored, FORFEIT))).toEqual(["FORFEITED", "PLAYING", "WAITING"]);
  });

  test("lets the last seat finish alone", () => {
    const alone = moved(moved(fresh, FORFEIT), FORFEIT, { seat: 2 });
    expect(isFinished(alone)).toBe(false);
    expect(isFinished(finishedBy(alone, 1))).toBe(true);
  });

  test("is finished only when every seat is", () => {
    let table = newTable(yatzy, { seats: 2 });
    for (const box of BOXES.slice(0, -1)) table = filled(filled(table, box, HAND), box, HAND, 1);
    table = filled(table, "yatzy", HAND);
    expect([statuses(table), isFinished(table)]).toEqual([["FINISHED", "PLAYING"], false]);
    expect(reasonFor(table, FORFEIT)).toBe("GAME_OVER");
    expect(isFinished(filled(table, "yatzy", HAND, 1))).toBe(true);
  });

  test.each([
    ["the same dice", true, [0, 0, 0]],
    ["independent dice", false, [0, 1, 2]],
  ])("with %s gives each seat its stream, whoever rolls first", (_what, sameDice, streams) => {
    const moves = [2, 0, 1].map((seat) => ({ seat, move: roll() }));
    const { seats } = replay(newTable(yatzy, { seats: 3, sameDice }), moves, dice);
    expect(seats.map((seat) => seat.dice)).toEqual(
      streams.map((stream) => dice({ stream, turn: 1, roll: 1 }, 5)),
    );
  });
});

describe("a team", () => {
  const fresh = newTable(yatzy, { teams: true });
  const first = rolled(fresh, HAND);
  const chosen = moved(first, choose([1, 0]));

  test("swaps roller and keeper every turn", () => {
    const second = filled(fresh, "ones", HAND);
    const turns = [first, second, filled(second, "twos", HAND)];
    expect(turns.map(({ seats }) => rolesOf(seats[0]))).toEqual([
      { roller: 0, keeper: 1 },
      { roller: 1, keeper: 0 },
      { roller: 0, keeper: 1 },
    ]);
  });

  test("rolls again only with the dice that the keeper chose", () => {
    expect(reasonFor(first, roll())).toBe("KEEPER_DECIDES");
    expect(reasonFor(chosen, roll([0]))).toBe("KEEPER_DECIDES");
    expect(rolled(chosen, [2, 2, 2], { keep: [0, 1] }).seats[0].dice).toEqual([1, 1, 2, 2, 2]);
  });

  test("needs a new choice for each roll and each turn", () => {
    const second = rolled(chosen, [2, 2, 2], { keep: [0, 1] });
    expect(reasonFor(second, roll([0, 1]))).toBe("KEEPER_DECIDES");
    const nextTurn = rolled(moved(chosen, score("ones")), HAND);
    expect(reasonFor(nextTurn, roll([0, 1]))).toBe("KEEPER_DECIDES");
  });

  test("lets the keeper choose again, even to keep nothing", () => {
    expect(rolled(moved(chosen, choose([])), HAND).seats[0].rollsUsed).toBe(2);
  });

  test("holds the keeper to the rules of a roll", () => {
    expect(reasonFor(fresh, choose([0]))).toBe("KEEP_BEFORE_ROLL");
    expect(reasonFor(fresh, choose([]))).toBe("KEEP_BEFORE_ROLL");
    expect(reasonFor(first, choose([5]))).toBe("UNKNOWN_DIE");
  });

  test("lets the keeper keep every die, after which the roller can only score", () => {
    const standing = moved(first, choose([0, 1, 2, 3, 4]));
    expect(reasonFor(standing, roll([0, 1, 2, 3, 4]))).toBe("KEEPS_ALL");
    expect(reasonFor(standing, roll([0]))).toBe("KEEPER_DECIDES");
    expect(moved(standing, score("chance")).turnsDone).toBe(1);
  });

  test("alone has a keeper", () => {
    expect(reasonFor(rolled(newTable(yatzy), HAND), choose([0]))).toBe("NOT_A_TEAM");
  });
});

describe("with identical dice, a turn is hidden from a seat", () => {
  const start = newTable(yatzy, { seats: 3, sameDice: true });
  const hidden = (table) => table.seats.map((seat) => hidesTurnFrom(table, seat));
  const oneScored = filled(start, "chance", HAND, 0);

  test("until it has scored that turn", () => {
    expect(hidden(start)).toEqual([true, true, true]);
    expect(hidden(oneScored)).toEqual([false, true, true]);
    expect(oneScored.settled).toEqual(start.seats);
  });

  test("again in the next turn, which the last seat's forfeit can open", () => {
    const next = moved(filled(oneScored, "ones", HAND, 1), FORFEIT, { seat: 2 });
    expect(next.turnsDone).toBe(1);
    expect(next.settled).toEqual(next.seats);
    expect(hidden(next)).toEqual([true, true, true]);
  });

  test("and never with independent dice", () => {
    expect(hidden(newTable(yatzy, { seats: 2 }))).toEqual([false, false]);
  });
});
