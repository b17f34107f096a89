import { sum } from "@tixy/rules";
import type { Layout, Slot } from "../layout.ts";
import { at, remembered } from "../lists.ts";
import { chancesOf, EFFORTS } from "./chances.ts";
import { type Goal, prospects } from "./goal.ts";

// Progress packs which of up to six boxes are filled, how many of them scored, and their sum.
const HIT = 1 << 6;
const POINT = 1 << 9;

/**
 * An award for a group of boxes, such as the upper bonus. It may depend on their sum and, if
 * `countsHits`, on how many of them scored.
 */
export function awardGoal(
  layout: Layout,
  slots: readonly Slot[],
  { award, countsHits }: { award: (filled: readonly number[]) => number; countsHits: boolean },
): Goal {
  const after = (progress: number, member: number, points: number) =>
    progress + (1 << member) + points * POINT + (countsHits && points > 0 ? HIT : 0);

  const awardFor = remembered((scored: number) => {
    // Any boxes with this sum and this many hits will do.
    const hits = Math.max(1, (scored % POINT) / HIT);
    const first = Math.floor(scored / POINT) - (hits - 1);
    const pointsIn = (member: number) => (member === 0 ? first : Number(member < hits));
    return award(slots.map((_, member) => pointsIn(member)));
  });
  /** The award if every open box gets a zero. */
  const secured = (progress: number) => awardFor(progress - (progress % HIT));

  const expectations = EFFORTS.map((effort) => {
    const chances = slots.map((slot) => chancesOf(layout, slot, effort));
    const expected: (progress: number) => number = remembered((progress: number) => {
      const open = slots.findIndex((_, member) => !(progress & (1 << member)));
      if (open < 0) return secured(progress);
      let mean = 0;
      for (const { points, chance } of at(chances, open)) {
        mean += chance * expected(after(progress, open, points));
      }
      return mean;
    });
    return expected;
  });

  const stake = award(slots.map((slot) => Math.max(...slot.possible)));
  return {
    slots,
    signalCount: 1 + EFFORTS.length,
    after,
    prospect: prospects((progress) => {
      const held = secured(progress);
      const hopes = expectations.map((expected) => expected(progress) - held);
      if (hopes.every((hope) => hope < 1e-9)) return { worth: held, signals: [] };
      const signals = [1, ...hopes.map((hope) => (2 * hope) / stake)];
      return { worth: held + sum(hopes) / hopes.length, signals };
    }),
  };
}
