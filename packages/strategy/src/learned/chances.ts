import { ROLLS_PER_TURN, sum } from "@tixy/rules";
import type { Layout, Slot } from "../layout.ts";
import { at } from "../lists.ts";

/**
 * How hard a box is tried for: its mean points, as a share of the way from a blind throw to the
 * best hand. For a face row these are hit rates of 46, 57 and 68 % a die.
 */
export const EFFORTS = [0.35, 0.48, 0.62] as const;
const USUAL_EFFORT = EFFORTS[1];

export interface Chance {
  readonly points: number;
  readonly chance: number;
}

function mean(chances: readonly Chance[]): number {
  return sum(chances.map(({ points, chance }) => points * chance));
}

/**
 * A rough guess at what a box will hold: a blind throw's chances, tilted until the mean fits the
 * effort. A negative effort aims low.
 */
export function chancesOf({ lattice }: Layout, slot: Slot, effort: number): Chance[] {
  const ways = new Map<number, number>();
  for (const [hand, points] of at(slot.points, ROLLS_PER_TURN - 1).entries()) {
    ways.set(points, (ways.get(points) ?? 0) + at(lattice.ways, hand));
  }
  const held = [...ways.keys()];
  const tilted = (tilt: number) => {
    const weights = [...ways].map(([points, count]) => count * Math.exp(tilt * points));
    const whole = sum(weights);
    return held.map((points, index) => ({ points, chance: at(weights, index) / whole }));
  };
  const blind = mean(tilted(0));
  const aim = effort > 0 ? Math.max(...held) : Math.min(...held);
  const wanted = blind + Math.abs(effort) * (aim - blind);
  let tilt = 0;
  for (let step = 2; step > 1e-4; step /= 2) tilt += mean(tilted(tilt)) < wanted ? step : -step;
  return tilted(tilt);
}

export function usualPoints(layout: Layout, slot: Slot, { low = false } = {}): number {
  return Math.round(mean(chancesOf(layout, slot, low ? -USUAL_EFFORT : USUAL_EFFORT)));
}
