import fc from "fast-check";
import { diceFromSeed } from "./dice.ts";
import { isFinished, play, replay, statusOf } from "./table.ts";

/** The bytes 0 to 31. The worked example in docs/rules.md uses it. */
export const SEED = "000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f";

export const roll = (keep = [], call = undefined) => ({ type: "roll", keep, call });
export const score = (box) => ({ type: "score", box });
export const choose = (keep) => ({ type: "keep", keep });
export const FORFEIT = { type: "forfeit" };

/** Dice that throw exactly these faces, and fail if the roll takes another number of them. */
const scripted = (faces) => (_address, count) => {
  if (count !== faces.length) throw new Error(`${count} dice thrown, ${faces.length} scripted`);
  return faces;
};

/** Plays a legal move, in which `faces` are thrown. */
export function moved(table, move, { seat = 0, faces = [] } = {}) {
  return replay(table, [{ seat, move }], scripted(faces));
}

export function rolled(table, faces, { keep = [], call = undefined, seat = 0 } = {}) {
  return moved(table, roll(keep, call), { seat, faces });
}

/** A whole turn of one roll. */
export function filled(table, box, hand, seat = 0) {
  return moved(rolled(table, hand, { seat }), score(box), { seat });
}

/** A turn of one roll for each box, in the order given. */
export function filledAll(start, handsByBox) {
  return Object.entries(handsByBox).reduce((table, [box, hand]) => filled(table, box, hand), start);
}

/** All of a table that a move can change, as text. */
export function snapshot({ seats, sameDice, teams }) {
  return JSON.stringify({ seats, sameDice, teams }, (_key, value) =>
    value instanceof Map ? [...value] : value,
  );
}

/** The refusal of a move, having checked that it throws no dice and leaves the table alone. */
export function refusalOf(table, move, seat = 0) {
  const before = snapshot(table);
  const played = play(table, { seat, move }, () => {
    throw new Error("The move was not refused: it threw dice");
  });
  expect(played).toEqual({
    ok: false,
    refusal: { reason: expect.any(String), message: expect.stringMatching(/^[A-Z].+\.$/) },
  });
  expect(snapshot(table)).toBe(before);
  return played.refusal;
}

export const reasonFor = (table, move, seat = 0) => refusalOf(table, move, seat).reason;

export const seeds = fc
  .uint8Array({ minLength: 32, maxLength: 32 })
  .map((bytes) => Buffer.from(bytes).toString("hex"));

/** A seed, and the numbers by which `playOut` makes its decisions. */
export const plans = fc.record({
  seed: seeds,
  choices: fc.array(fc.noBias(fc.nat()), { minLength: 61, maxLength: 61 }),
});

/**
 * Plays a game to its end, and gives each step. It finds legal moves by trying them rather than by
 * asking the rules, and throws if a seat that should move cannot.
 */
export function playOut(start, { seed, choices }) {
  const dice = diceFromSeed(seed);
  const boxes = [...start.variant.boxes.keys()];
  const positions = [...Array(start.variant.dice).keys()];
  let made = 0;
  const below = (limit) => (choices[made % choices.length] + made++) % limit;
  const rotated = (list) => {
    const at = below(list.length);
    return [...list.slice(at), ...list.slice(0, at)];
  };

  function candidates(seat) {
    const keep = seat.chosen ?? rotated(positions).filter(() => below(2));
    const calls = rotated(boxes).map((box) => roll(keep, box));
    const rolls = below(4) ? [roll(keep), ...calls] : [...calls, roll(keep)];
    const keeps = seat.chosen ? [] : [choose(keep)];
    const scores = rotated(boxes).map(score);
    if (seat.rollsUsed === 0) return [roll()];
    return below(4) ? [...keeps, ...rolls, ...scores] : scores;
  }

  const steps = [];
  let table = start;
  while (!isFinished(table)) {
    const before = table;
    const seat = rotated([...before.seats.keys()]).find(
      (index) => statusOf(before, before.seats[index]) === "PLAYING",
    );
    if (seat === undefined) throw new Error(`No seat may move: ${snapshot(before)}`);
    const quits = seat > 0 && below(200) === 0;
    const move = (quits ? [FORFEIT] : candidates(before.seats[seat])).find((candidate) => {
      const played = play(before, { seat, move: candidate }, dice);
      if (played.ok) table = played.table;
      return played.ok;
    });
    if (!move) throw new Error(`Seat ${seat} is stuck: ${snapshot(before)}`);
    steps.push({ seat, move, before, after: table });
  }
  return { table, steps, moves: steps.map(({ seat, move }) => ({ seat, move })) };
}
