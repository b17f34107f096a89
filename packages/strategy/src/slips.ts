import { count, FACES, type Face, type Hand, options, sameMove } from "@tixy/rules";
import type { Advice, Standing } from "./advice.ts";
import type { Engine } from "./engine.ts";
import { highest } from "./lists.ts";
import { below, type Random } from "./random.ts";

/** A way in which people go wrong. It picks from the advice, or nothing where it does not apply. */
type Slip = (advice: readonly Advice[], seat: Standing, engine: Engine) => Advice | undefined;

/** Holds the dice of the wanted faces, and makes the best call, if any, to go with them. */
function keeping(wanted: (dice: Hand) => readonly Face[]): Slip {
  return (advice, { dice }) => {
    const faces = wanted(dice);
    const keep = dice.flatMap((face, position) => (faces.includes(face) ? [position] : []));
    const isKeep = ({ move }: Advice) => move.type === "roll" && sameMove(move, { ...move, keep });
    return advice
      .filter(({ move }) => "keep" in move && move.keep.length === keep.length)
      .find(isKeep);
  };
}

const chasesAlike = keeping((dice) => {
  const commonest = highest(FACES.toReversed(), (face) => count(dice, face));
  return commonest ? [commonest] : [];
});

const keepsHighDice = keeping(() => [5, 6]);

const stopsEarly: Slip = (advice) => advice.find(({ move }) => move.type === "score");

/** Takes the most points on offer, whatever that does to the rest of the card. */
const grabsPoints: Slip = (advice, seat, { variant }) => {
  const box = highest(options(variant, seat), ({ points }) => points)?.box;
  return advice.find(({ move }) => move.type === "score" && move.box === box);
};

const overlooksTheBest: Slip = (advice) => advice[1];

const SLIPS = [chasesAlike, keepsHighDice, stopsEarly, grabsPoints, overlooksTheBest];

/** Anyone notices a slip that would throw away this many average turns. */
const GLARING_TURNS = 1.5;

/** One of the slips that cost something here, but not so much that nobody would make them. */
export function slipFrom(
  engine: Engine,
  seat: Standing,
  advice: readonly Advice[],
  random: Random,
): Advice | undefined {
  const best = advice[0]?.expected ?? 0;
  const floor = best - (GLARING_TURNS * engine.par) / engine.variant.boxes.size;
  const tempting = SLIPS.map((slip) => slip(advice, seat, engine)).filter(
    (slip) => slip && slip.expected < best && slip.expected > floor,
  );
  return tempting[below(tempting.length, random)];
}
