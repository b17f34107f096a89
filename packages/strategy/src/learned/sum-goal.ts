import { sum } from "@tixy/rules";
import type { Layout } from "../layout.ts";
import { remembered } from "../lists.ts";
import { usualPoints } from "./chances.ts";
import { type Goal, prospects } from "./goal.ts";

/** Progress packs the number of filled boxes and their lead over the usual points. */
const LEAD = 1 << 6;
/** About how far one box lands from its usual points. */
const BOX_SPREAD = 6;

/** An award for the sum of the whole card, as in Balut. */
export function sumGoal(layout: Layout, award: (sum: number) => number): Goal {
  const { slots } = layout;
  const usual = slots.map((slot) => usualPoints(layout, slot));
  const awardFor = remembered(award);

  /** The mean award when the final sum is spread in a triangle around `likely`. */
  function blurred(likely: number, reach: number): number {
    let weighted = 0;
    for (let off = -reach; off <= reach; off++) {
      weighted += (reach + 1 - Math.abs(off)) * awardFor(likely + off);
    }
    return weighted / (reach + 1) ** 2;
  }

  return {
    slots,
    signalCount: 3,
    after: (progress, member, points) => progress + 1 + LEAD * (points - (usual[member] ?? 0)),
    prospect: prospects((progress) => {
      const filled = progress & (LEAD - 1);
      const lead = (progress - filled) / LEAD;
      const likely = sum(usual) + lead;
      const reach = Math.round(BOX_SPREAD * Math.sqrt(6 * (slots.length - filled)));
      const worth = blurred(likely, reach);
      const shifted = (by: number) => 2 * (blurred(likely + by * BOX_SPREAD, reach) - worth);
      return { worth, signals: [lead / 100, shifted(2), shifted(-2)] };
    }),
  };
}
