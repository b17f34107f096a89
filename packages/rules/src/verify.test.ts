import { diceFromSeed, hashSeed } from "./dice.ts";
import { history } from "./history.ts";
import { readMove } from "./notation.ts";
import { roll, SEED, score } from "./table.testkit.ts";
import { newTable } from "./table.ts";
import { total } from "./tally.ts";
import { yatzy } from "./variants/yatzy.ts";
import { verify } from "./verify.ts";

const start = newTable(yatzy);

function claimOf(words) {
  const steps = history(start, words.map(readMove), diceFromSeed(SEED));
  return {
    seed: SEED,
    seedHash: hashSeed(SEED),
    moves: steps.map(({ seat, move, dice }) => ({ seat, move, dice })),
    totals: [total(yatzy, steps.at(-1).table.seats[0])],
  };
}

const WORDS = [...yatzy.boxes.keys()].flatMap((box) => ["0r", "0r01", `0s:${box}`]);
const honest = claimOf(WORDS);
const OTHER_SEED = "ab".repeat(32);
const SIXES = [6, 6, 6, 6, 6];
const withMove = (at, changes) => ({
  moves: honest.moves.with(at, { ...honest.moves[at], ...changes }),
});

test("an honest game is fair", () => {
  expect(verify(start, honest)).toEqual({ fair: true, rolls: 30 });
});

test("so is an honest abandoned one", () => {
  expect(verify(start, claimOf([...WORDS.slice(0, 4), "0f"]))).toEqual({ fair: true, rolls: 3 });
});

test.each([
  ["another seed", { seed: OTHER_SEED }, "fingerprint"],
  ["another fingerprint", { seedHash: hashSeed(OTHER_SEED) }, "fingerprint"],
  ["a seed that is not hex", { seed: "z".repeat(64) }, "fingerprint"],
  ["a short seed", { seed: "00", seedHash: hashSeed("00") }, "fingerprint"],
  ["another seed and fingerprint", { seed: OTHER_SEED, seedHash: hashSeed(OTHER_SEED) }, "Roll 1 "],
  ["a changed roll", withMove(3, { dice: SIXES }), "Roll 3 showed 6-6-6-6-6"],
  ["dice in another order", withMove(0, { dice: honest.moves[0].dice.toSorted() }), "Roll 1 "],
  ["other kept dice", withMove(1, { move: roll([3, 4]) }), "Roll 2 "],
  ["a scored hand that was not rolled", withMove(2, { dice: SIXES }), "Move 3 scored 6-6-6-6-6"],
  ["a box scored twice", withMove(5, { move: score("ones") }), "Move 6 is against the rules"],
  ["a move by a seat that is not there", withMove(3, { seat: 1 }), "Move 4 is by a seat"],
  ["a missing roll", { moves: honest.moves.slice(1) }, "Move 1 is against the rules"],
  ["a move after the end", { moves: [...honest.moves, honest.moves[0]] }, "Move 46 is against"],
  ["a record that stops early", claimOf(WORDS.slice(0, -3)), "before the end"],
  ["no moves at all", { moves: [], totals: [0] }, "before the end"],
  ["a changed total", { totals: [honest.totals[0] + 1] }, "total"],
  ["a missing total", { totals: [] }, "total"],
  ["a total for a seat that is not there", { totals: [...honest.totals, 374] }, "total"],
])("%s is caught", (_what, tampering, problem) => {
  expect(verify(start, { ...honest, ...tampering })).toEqual({
    fair: false,
    problem: expect.stringContaining(problem),
  });
});
