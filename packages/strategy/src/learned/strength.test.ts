import { history, newTable, seatAt, sum } from "@tixy/rules";
import { engineFor } from "../engine.ts";
import { layoutOf, playableSlots } from "../layout.ts";
import { range } from "../lists.ts";
import { diceOf } from "../naive.testkit.ts";
import { readFloats, weightsFile } from "../shipped.ts";
import { engineGame } from "../solo.ts";
import { train } from "../training/train.ts";
import { TurnSearch } from "../turn.ts";
import { learnedForecast } from "./forecast.ts";

const GAMES = 6;

/**
 * The engine's mean total with the luck taken out, which needs few games. Each turn's luck is what
 * it reached less the mean over all its dice, so it averages zero however poor the weights are.
 */
function strengthOf(id) {
  const engine = engineFor(id);
  const layout = layoutOf(engine.variant);
  const forecast = learnedForecast(layout, readFloats(weightsFile(id)));
  const search = new TurnSearch(layout);
  function meanOverDice(seat) {
    const filled = Uint8Array.from(layout.slots, ({ box }) => seat.card.has(box.id));
    const playable = playableSlots(layout, filled);
    forecast.appraise(seat, playable, search.outcomes);
    search.solve(playable);
    return search.expected();
  }
  const totals = range(GAMES).map((game) => {
    const [start, dice] = [newTable(engine.variant), diceOf(game)];
    const { total, moves } = engineGame(engine, dice);
    const scores = history(start, moves, dice).filter(({ move }) => move.type === "score");
    const seats = [start, ...scores.map(({ table }) => table)].map((table) => seatAt(table, 0));
    const luck = seats
      .slice(1)
      .map((seat, turn) => engine.expected(seat) - meanOverDice(seats[turn]));
    return total - sum(luck);
  });
  return sum(totals) / GAMES;
}

test.each([
  ["TIXY", 1068],
  ["MAXI_YATZY", 391],
  ["BALUT", 10],
])("the weights of %s are worth at least %d a game, and know it", (id, least) => {
  const strength = strengthOf(id);
  expect(strength).toBeGreaterThan(least);
  expect(Math.abs(engineFor(id).par / strength - 1)).toBeLessThan(0.02);
});

test("a seed decides the weights that training gives", () => {
  const { variant } = engineFor("MAXI_YATZY");
  const weights = (seed) => [...train(variant, { games: 2, seed })];
  expect(weights(1)).toEqual(weights(1));
  expect(weights(1)).not.toEqual(weights(2));
});
