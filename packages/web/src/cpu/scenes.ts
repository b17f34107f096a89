import { playName, type Step } from "@tixy/rules";
import { FLIGHT_MS, LANDING_MS } from "../dice/tumble.ts";
import { seatAfter } from "../moves/seat-after.ts";
import { scoreWords } from "../news/words.ts";

/** Long enough to take in a hand or a choice, and then a box. */
const GLANCE_MS = 750;
const SCORE_MS = 1500;

/** One moment of a CPU's turn. */
export interface Scene {
  readonly index: number;
  readonly seat: ReturnType<typeof seatAfter>;
  readonly flying: boolean;
  /** What follows the seat's name. */
  readonly words: string;
  readonly lastsMs: number;
}

/** Whole turns, each of which starts with a roll, as they would look if a person played them. */
export function scenesOf(steps: readonly Step[]): Scene[] {
  return steps.flatMap((step, at) => {
    const { move, table } = step;
    const still = { index: step.seat, seat: seatAfter(step), flying: false };
    const { seat } = still;
    if (move.type !== "roll") {
      const scored = seat.filled.slice(-1).map((last) => scoreWords(table.variant, last));
      return [{ ...still, words: `scores ${scored}`, lastsMs: SCORE_MS }];
    }

    const words = `rolls ${seat.dice.join(", ")}.`;
    const landed = { ...still, words, lastsMs: LANDING_MS + GLANCE_MS };
    const held = seat.rollsUsed > 1 && steps[at - 1]?.dice;
    if (!held) return [{ ...still, flying: true, words: "rolls.", lastsMs: FLIGHT_MS }, landed];
    const choosing = {
      ...still,
      seat: { ...seat, dice: [...held] },
      words: `decides to ${playName(table.variant, held, move)}.`,
      lastsMs: GLANCE_MS,
    };
    return [choosing, { ...choosing, flying: true, lastsMs: FLIGHT_MS }, landed];
  });
}
