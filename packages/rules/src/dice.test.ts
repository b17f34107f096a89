import { createHash, createHmac } from "node:crypto";
import fc from "fast-check";
import { diceFromSeed, hashSeed, SEED_BYTES } from "./dice.ts";
import { roll, SEED, score, seeds } from "./table.testkit.ts";
import { newTable, replay } from "./table.ts";
import { tixy } from "./variants/tixy.ts";

const dice = diceFromSeed(SEED);
const bytesOf = (seed, message) => [
  ...createHmac("sha256", Buffer.from(seed, "hex")).update(message).digest(),
];

function naiveFaces(seed, { stream, turn, roll }, count) {
  return [0, 1, 2]
    .flatMap((block) => bytesOf(seed, ["dice", "v1", stream, turn, roll, block].join(":")))
    .filter((byte) => ![252, 253, 254, 255].includes(byte))
    .map((byte) => (byte % 6) + 1)
    .slice(0, count);
}

function handAfter(...moves) {
  const bySeat = moves.map((move) => ({ seat: 0, move }));
  return replay(newTable(tixy), bySeat, dice).seats[0].dice;
}

// Stored games are replayed from their seeds, so these values must never change.
test.each([
  [0, 1, 1, [6, 4, 5, 5, 2, 5]],
  [0, 1, 2, [6, 5, 2, 1, 6, 1]],
  [0, 1, 3, [5, 2, 3, 6, 6, 6]],
  [0, 2, 1, [2, 4, 4, 4, 3, 3]],
  [1, 1, 1, [2, 2, 1, 4, 5, 2]],
  [3, 48, 3, [5, 4, 6, 5, 3, 4]],
])("stream %i, turn %i, roll %i gives %j", (stream, turn, roll, faces) => {
  expect(dice({ stream, turn, roll }, 6)).toEqual(faces);
});

test("the worked example in docs/rules.md", () => {
  expect(hashSeed(SEED)).toBe("630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd");
  expect(bytesOf(SEED, "dice:v1:0:1:1:0").slice(0, 5)).toEqual([41, 15, 76, 124, 145]);
  expect(handAfter(roll())).toEqual([6, 4, 5, 5, 2]);
  expect(bytesOf(SEED, "dice:v1:0:1:2:0").slice(0, 3)).toEqual([245, 124, 223]);
  expect(handAfter(roll(), roll([2, 3]))).toEqual([6, 5, 5, 5, 2]);
  expect(bytesOf(SEED, "dice:v1:0:2:1:0").slice(0, 6)).toEqual([97, 69, 171, 33, 255, 170]);
  expect(dice({ stream: 0, turn: 2, roll: 1 }, 5)).toEqual([2, 4, 4, 4, 3]);
});

test("any roll of any seed is what node:crypto makes of the rule, also past the first block", () => {
  const addresses = fc.record({
    stream: fc.nat(3),
    turn: fc.integer({ min: 1, max: 48 }),
    roll: fc.integer({ min: 1, max: 3 }),
  });
  fc.assert(
    fc.property(seeds, addresses, fc.integer({ min: 1, max: 70 }), (seed, address, count) => {
      expect(diceFromSeed(seed)(address, count)).toEqual(naiveFaces(seed, address, count));
    }),
    { seed: 1, numRuns: 200 },
  );
});

test.each([251, 252, 255])("a roll that meets the byte %i skips it only from 252 up", (byte) => {
  let turn = 1;
  while (bytesOf(SEED, `dice:v1:0:${turn}:1:0`)[0] !== byte) turn++;
  const address = { stream: 0, turn, roll: 1 };
  expect(dice(address, 5)).toEqual(naiveFaces(SEED, address, 5));
});

test("the fingerprint is SHA-256 of the seed's bytes, not of its hex", () => {
  expect(SEED).toHaveLength(2 * SEED_BYTES);
  fc.assert(
    fc.property(seeds, (seed) => {
      expect(hashSeed(seed)).toBe(createHash("sha256").update(seed, "hex").digest("hex"));
    }),
    { seed: 1, numRuns: 20 },
  );
});

test("for each way to keep dice, the first faces fill the released positions from the left", () => {
  const first = naiveFaces(SEED, { stream: 0, turn: 1, roll: 1 }, 5);
  for (let mask = 0; mask < 31; mask++) {
    const keep = [4, 3, 2, 1, 0].filter((at) => mask & (1 << at));
    const fresh = naiveFaces(SEED, { stream: 0, turn: 1, roll: 2 }, 5);
    const wanted = first.map((face, at) => (keep.includes(at) ? face : fresh.shift()));
    expect(handAfter(roll(), roll(keep))).toEqual(wanted);
  }
});

test("it makes no difference which of two equal dice is kept", () => {
  const [one, other] = [2, 3];
  const first = handAfter(roll());
  expect(first[one]).toBe(first[other]);
  expect(handAfter(roll(), roll([one])).toSorted()).toEqual(
    handAfter(roll(), roll([other])).toSorted(),
  );
});

test("no choice shifts a later roll or turn", () => {
  expect(handAfter(roll(), roll([0, 1, 2, 3]), roll())).toEqual(handAfter(roll(), roll(), roll()));
  const nextTurn = naiveFaces(SEED, { stream: 0, turn: 2, roll: 1 }, 5);
  expect(handAfter(roll(), score("down.ones"), roll())).toEqual(nextTurn);
  expect(handAfter(roll(), roll([2]), roll(), score("up.tixy"), roll())).toEqual(nextTurn);
});
