import { history, newTable, sum, VARIANT_IDS } from "@tixy/rules";
import { cpuMove } from "./cpu.ts";
import { engineFor } from "./engine.ts";
import { range } from "./lists.ts";
import { diceOf } from "./naive.testkit.ts";
import { seededRandom } from "./random.ts";
import { review } from "./review.ts";
import { playSolo } from "./solo.ts";

/** Each game's review, over about this many turns in all. */
function reviews(engine, level, turns) {
  const random = seededRandom(7);
  return range(Math.ceil(turns / engine.variant.boxes.size)).map((game) => {
    const dice = diceOf(game);
    const { moves } = playSolo(engine, dice, (seat) => cpuMove(engine, seat, level, random));
    return review(engine, history(newTable(engine.variant), moves, dice));
  });
}
const mean = (figures) => sum(figures) / figures.length;

test.each(VARIANT_IDS)("in %s, easy keeps about 75 % of par, medium 90 % and hard all", (id) => {
  const accuracy = (level, turns) =>
    mean(reviews(engineFor(id), level, turns).map((game) => game.accuracy));
  expect(Math.abs(accuracy("EASY", 400) - 75)).toBeLessThan(6);
  expect(Math.abs(accuracy("MEDIUM", 400) - 90)).toBeLessThan(4);
  expect(accuracy("HARD", 50)).toBe(100);
});
