import fc from "fast-check";
import { diceFromSeed, hashSeed } from "./dice.ts";
import { history } from "./history.ts";
import { readMove, writeMove } from "./notation.ts";
import { options } from "./position.ts";
import { diceRolled } from "./seat.ts";
import { plans, playOut, score, snapshot } from "./table.testkit.ts";
import { newTable, play, replay } from "./table.ts";
import { total } from "./tally.ts";
import { VARIANTS } from "./variants/index.ts";
import { NAIVE } from "./variants/naive.testkit.ts";
import { verify } from "./verify.ts";

describe.each([
  ["Tixy", "TIXY", {}, 12],
  ["Yatzy", "YATZY", {}, 20],
  ["Maxi Yatzy", "MAXI_YATZY", {}, 12],
  ["Yatzy for Kids", "KIDS_YATZY", {}, 20],
  ["Yahtzee", "YAHTZEE", {}, 20],
  ["Balut", "BALUT", {}, 12],
  ["Balut at two seats", "BALUT", { seats: 2 }, 2],
  ["Tixy at three seats", "TIXY", { seats: 3 }, 2],
  ["Yatzy for two teams with the same dice", "YATZY", { seats: 2, sameDice: true, teams: true }, 6],
])("any game of %s", (_name, id, seating, numRuns) => {
  const [variant, naive] = [VARIANTS[id], NAIVE[id]];
  const start = newTable(variant, seating);
  const naivePoints = (box, seat) =>
    naive.rows[box.split(".").at(-1)](seat.dice, seat.rollsUsed, [...seat.card.keys()]);
  const forAnyGame = (check) =>
    fc.assert(
      fc.property(plans, (plan) => check({ ...playOut(start, plan), seed: plan.seed })),
      { seed: 1, numRuns, endOnFailure: true },
    );

  test("comes to its end in lockstep, with the naive total and statistics all the way", () => {
    forAnyGame(({ table, steps }) => {
      for (const [index, last] of table.seats.entries()) {
        const points = {};
        const tixyTurns = new Set();
        const [got, wanted] = [[], []];
        let [thrown, extra] = [0, 0];
        for (const { move, before, after } of steps.filter((step) => step.seat === index)) {
          const [was, is] = [before.seats[index], after.seats[index]];
          if (move.type === "score") extra += naive.extra?.(was.dice, points) ?? 0;
          if (move.type === "score") points[move.box] = naivePoints(move.box, was);
          if (move.type === "roll") thrown += naive.dice - move.keep.length;
          if (new Set(is.dice).size === 1) tixyTurns.add(is.card.size);
          got.push([total(variant, is), is.tixys, diceRolled(is)]);
          wanted.push([naive.total(points) + extra, tixyTurns.size, thrown]);
        }
        expect(got).toEqual(wanted);
        expect(Object.fromEntries(last.card)).toEqual(points);
        expect(last.forfeited || last.card.size === variant.boxes.size).toBe(true);
        expect(got.filter(([sum]) => sum < naive.range[0] || sum > naive.range[1])).toEqual([]);
      }
      const gaps = steps.map(({ after }) => {
        const turns = after.seats.filter((seat) => !seat.forfeited).map((seat) => seat.card.size);
        return Math.max(...turns) - Math.min(...turns);
      });
      expect(Math.max(...gaps)).toBeLessThanOrEqual(1);
    });
  });

  test("offers exactly the scores that are accepted, which are those the naive rules allow", () => {
    forAnyGame(({ steps }) => {
      const wrong = steps.flatMap(({ seat: index, before }) => {
        const seat = before.seats[index];
        const accepted = [...variant.boxes.keys()].flatMap((box) => {
          const played = play(before, { seat: index, move: score(box) });
          return played.ok ? [{ box, points: played.table.seats[index].card.get(box) }] : [];
        });
        const allowed = naive
          .choices([...seat.card.keys()], seat.rollsUsed, seat.called, seat.dice)
          .map((box) => ({ box, points: naivePoints(box, seat) }));
        const lists = [options(variant, seat), accepted, allowed];
        return new Set(lists.map((list) => JSON.stringify(list))).size > 1 ? [lists] : [];
      });
      expect(wrong.slice(0, 1)).toEqual([]);
    });
  });

  test("is rebuilt from its seed and written moves, and verifies", () => {
    forAnyGame(({ table, moves, seed }) => {
      const stored = moves.map(writeMove).join(" ");
      const read = stored.split(" ").map(readMove);
      expect(read.map(writeMove).join(" ")).toBe(stored);
      expect(snapshot(replay(start, read, diceFromSeed(seed)))).toBe(snapshot(table));
      const verdict = verify(start, {
        seed,
        seedHash: hashSeed(seed),
        moves: history(start, read, diceFromSeed(seed)),
        totals: table.seats.map((seat) => total(variant, seat)),
      });
      const rolls = moves.filter(({ move }) => move.type === "roll").length;
      expect(verdict).toEqual({ fair: true, rolls });
    });
  });

  test("never changes a table or a move that it was given", () => {
    forAnyGame(({ moves, seed }) => {
      const dice = diceFromSeed(seed);
      let table = start;
      const changed = moves.filter(({ seat, move }) => {
        const given = table;
        // Out of order, so that sorting them in place would show.
        const mixed = move.keep ? { ...move, keep: move.keep.toSorted().toReversed() } : move;
        const before = snapshot(given) + JSON.stringify(mixed);
        table = replay(given, [{ seat, move: mixed }], dice);
        return snapshot(given) + JSON.stringify(mixed) !== before;
      });
      expect(changed).toEqual([]);
    });
  });
});
