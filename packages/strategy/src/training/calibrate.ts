import { type CpuLevel, diceFromSeed, history, newTable, SEED_BYTES } from "@tixy/rules";
import { slippingMove } from "../cpu.ts";
import type { Engine } from "../engine.ts";
import { range } from "../lists.ts";
import { below, type Random, seededRandom } from "../random.ts";
import { review } from "../review.ts";
import { playSolo } from "../solo.ts";

/** Each level's mean result, as a share of the engine's. */
const STRENGTHS = { EASY: 0.75, MEDIUM: 0.9 } as const;
/** The turns that each try plays. The early ones only have to come near. */
const TRIES = [500, 1000, 5000];

/** Mistakes measure a loss in far fewer games than totals do, since they leave the luck out. */
function shareLost(engine: Engine, rate: number, turns: number, random: Random): number {
  const { variant, par } = engine;
  const games = Math.ceil(turns / variant.boxes.size);
  let mistakes = 0;
  for (let game = 0; game < games; game++) {
    const seed = range(2 * SEED_BYTES).map(() => below(16, random).toString(16));
    const dice = diceFromSeed(seed.join(""));
    const { moves } = playSolo(engine, dice, (seat) => slippingMove(engine, seat, rate, random));
    mistakes += review(engine, history(newTable(variant), moves, dice)).mistakes;
  }
  return mistakes / games / par;
}

/** How often each level must slip to reach its strength. The loss is nearly proportional to it. */
export function calibrate(engine: Engine, seed: number): Record<CpuLevel, number> {
  const random = seededRandom(seed);
  const rateFor = (strength: number) => {
    let rate = 1 - strength;
    for (const turns of TRIES) {
      rate = Math.min(1, (rate * (1 - strength)) / shareLost(engine, rate, turns, random));
    }
    return Number(rate.toFixed(3));
  };
  return { EASY: rateFor(STRENGTHS.EASY), MEDIUM: rateFor(STRENGTHS.MEDIUM), HARD: 0 };
}
