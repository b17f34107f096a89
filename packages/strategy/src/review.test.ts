import { history, newTable, readMove, seatAt, total, VARIANT_IDS } from "@tixy/rules";
import { engineFor } from "./engine.ts";
import { diceOf, stepsOf } from "./naive.testkit.ts";
import { review } from "./review.ts";
import { engineGame } from "./solo.ts";

describe.each(VARIANT_IDS)("in %s", (id) => {
  const engine = engineFor(id);

  test("total = par + luck − mistakes, and only rolls bring luck", () => {
    const steps = stepsOf(engine, 2, 0.6);
    const reviewed = review(engine, steps);
    expect(reviewed.total).toBe(total(engine.variant, seatAt(steps.at(-1).table, 0)));
    expect(reviewed.par + reviewed.luck - reviewed.mistakes).toBeCloseTo(reviewed.total, 9);
    expect(reviewed.mistakes).toBeGreaterThan(0);
    for (const { move, luck, cost, better } of reviewed.moves) {
      if (move.type === "score") expect(luck).toBeCloseTo(0, 2);
      expect(better !== null).toBe(cost > 0);
    }
  });

  test("the engine's own game has no mistakes", () => {
    const dice = diceOf(3);
    const game = engineGame(engine, dice);
    const reviewed = review(engine, history(newTable(engine.variant), game.moves, dice));
    expect(reviewed).toMatchObject({ total: game.total, mistakes: 0, accuracy: 100 });
  });

  test("a turn reviewed alone is judged as in the whole game", () => {
    const steps = stepsOf(engine, 4);
    const from = seatAt(steps.findLast(({ turn }) => turn === 4).table, 0);
    const inTurn = ({ turn }) => turn === 5;
    expect(review(engine, steps.filter(inTurn), from).moves).toEqual(
      review(engine, steps).moves.filter(inTurn),
    );
  });
});

const played = (word, dice) => ({ move: readMove(word).move, dice });

test("rolling five sixes away in the last turn costs what the dice cannot win back", () => {
  const engine = engineFor("KIDS_YATZY");
  const card = new Map(
    ["ones", "twos", "threes", "fours", "fives", "chance"].map((box) => [box, 0]),
  );
  const record = [played("0r", [6, 6, 6, 6, 6]), played("0r", [1, 1, 1, 1, 1])];
  const [, thrownAway] = review(engine, record, { card, extraBonus: 0 }).moves;
  expect(thrownAway.better).toEqual({ type: "score", box: "sixes" });
  // Each die has two more throws in which to show a six.
  expect(thrownAway.cost).toBeCloseTo(30 - 30 * (1 - (5 / 6) ** 2), 4);
  expect(thrownAway.expected).toBeCloseTo(5, 4);
});

test("it is all one which of two equal dice was kept, or that a partner chose them", () => {
  const engine = engineFor("YATZY");
  const first = played("0r", [5, 5, 1, 2, 3]);
  const left = review(engine, [first, played("0r0", [5, 6, 6, 6, 6])]);
  const right = review(engine, [first, played("0k1", first.dice), played("0r1", [6, 5, 6, 6, 6])]);
  expect([right.mistakes, right.luck]).toEqual([left.mistakes, left.luck]);
  expect(left.mistakes).toBeGreaterThan(0);
});
