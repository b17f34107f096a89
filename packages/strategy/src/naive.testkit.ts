import { createHash } from "node:crypto";
import { diceFromSeed, FACES, history, newTable, options, total, whyNotRoll } from "@tixy/rules";
import { slippingMove } from "./cpu.ts";
import { seededRandom } from "./random.ts";
import { playSolo } from "./solo.ts";

export const diceOf = (name) => diceFromSeed(createHash("sha256").update(`${name}`).digest("hex"));

/** The steps of a game in which this share of the decisions are slips. */
export function stepsOf(engine, seed, slipRate = 0.3) {
  const [dice, random] = [diceOf(seed), seededRandom(seed)];
  const { moves } = playSolo(engine, dice, (seat) => slippingMove(engine, seat, slipRate, random));
  return history(newTable(engine.variant), moves, dice);
}

const subsetsOf = (dice) =>
  dice.reduce((subsets, _, at) => subsets.flatMap((keep) => [keep, [...keep, at]]), [[]]);

/** Every move that the rules allow. */
export function legalMoves(variant, seat) {
  const calls = [undefined, ...[...variant.boxes.keys()].filter((box) => box.startsWith("call."))];
  const rolls = subsetsOf(seat.dice)
    .flatMap((keep) => calls.map((call) => ({ type: "roll", keep, call })))
    .filter((move) => !whyNotRoll(variant, seat, move));
  return [...options(variant, seat).map(({ box }) => ({ type: "score", box })), ...rolls];
}

/**
 * Expectimax that asks the rules everything and shares no code with the engine. It gives the final
 * total to expect after a move. With `between`, it stops at the turn's end and asks that instead.
 */
export function bruteForce(variant, between = undefined) {
  const known = new Map();

  function thrown(seat, kept, cardKey) {
    const key = `${cardKey} ${seat.rollsUsed} ${seat.called} ${kept.toSorted().join("")}`;
    if (!known.has(key)) {
      const rolled = { ...seat, dice: kept };
      const value =
        kept.length === variant.dice
          ? Math.max(...legalMoves(variant, rolled).map((move) => after(rolled, move, cardKey)))
          : FACES.reduce((sum, face) => sum + thrown(seat, [...kept, face], cardKey), 0) / 6;
      known.set(key, value);
    }
    return known.get(key);
  }

  function after(seat, move, cardKey = `${[...seat.card].sort()} ${seat.extraBonus}`) {
    if (move.type === "roll") {
      const rolling = { ...seat, rollsUsed: seat.rollsUsed + 1, called: move.call ?? seat.called };
      return thrown(
        rolling,
        move.keep.map((at) => seat.dice[at]),
        cardKey,
      );
    }
    const points = variant.boxes.get(move.box).row.score(seat.dice, seat);
    const extra = variant.extraBonus?.earnedBy(seat.dice, seat.card) ?? 0;
    const key = `${cardKey} ${move.box} ${points} ${extra}`;
    if (!known.has(key)) {
      const card = new Map(seat.card).set(move.box, points);
      known.set(key, settle({ card, extraBonus: seat.extraBonus + extra }));
    }
    return known.get(key);
  }

  function settle(scored) {
    if (scored.card.size === variant.boxes.size) return total(variant, scored);
    if (between) return between(scored);
    return after({ ...scored, dice: [], rollsUsed: 0, called: null }, { type: "roll", keep: [] });
  }

  return after;
}
