import { type Card, sum } from "@tixy/rules";
import { LANES } from "../kernel/code.ts";
import type { Layout, Slot } from "../layout.ts";
import { at, range, remembered } from "../lists.ts";

/** The upper sums that play differently with a given set of boxes filled. */
export interface Lanes {
  /** By lane, in whole vectors. Lane 0 and the padding stand for every sum whose bonus is decided. */
  readonly sums: readonly number[];
  laneOf(upperSum: number): number;
}

/**
 * The states of a one-column card between turns. A pattern has a bit for each filled box, and one
 * more once further hands can earn the extra bonus. A state is a pattern and one of its lanes.
 */
export interface States {
  /** The boxes that count towards the bonus. */
  readonly upper: readonly Slot[];
  /** By pattern, where its lanes start in the table, and after the last the table's size. */
  readonly starts: Int32Array;
  lanesOf(pattern: number): Lanes;
  after(pattern: number, slot: Slot, points: number): number;
  /** What these points in an upper box add to the total. */
  gain(upperSum: number, points: number): number;
  /** One of the cards with this pattern. */
  cardOf(pattern: number): Card;
}

export const bitOf = (slot: Slot) => 1 << slot.index;
const most = (slot: Slot) => at(slot.possible, slot.possible.length - 1);

/** The box that must hold points before any hand earns the extra bonus. */
function armingSlot({ variant, slots }: Layout): Slot | undefined {
  return slots.find((slot) =>
    variant.extraBonus?.earnedBy(slot.box.row.example, new Map([[slot.box.id, most(slot)]])),
  );
}

function lanesFor(upper: readonly Slot[], threshold: number, pattern: number): Lanes {
  let reachable = [0];
  for (const { possible } of upper.filter((slot) => pattern & bitOf(slot))) {
    reachable = [...new Set(reachable.flatMap((held) => possible.map((points) => held + points)))];
  }
  const room = sum(upper.filter((slot) => !(pattern & bitOf(slot))).map(most));
  const undecided = reachable.filter((held) => held < threshold && held + room >= threshold);
  const width = Math.ceil((1 + undecided.length) / LANES) * LANES;
  const lanes = new Uint8Array(threshold);
  for (const [index, held] of undecided.entries()) lanes[held] = 1 + index;
  return {
    sums: range(width).map((lane) => undecided[lane - 1] ?? threshold),
    laneOf: (upperSum) => lanes[upperSum] ?? 0,
  };
}

export function statesOf(layout: Layout): States {
  const { variant, slots } = layout;
  const section = variant.sections.find(({ bonus }) => bonus);
  const { threshold, points: bonus } = section?.bonus ?? { threshold: 0, points: 0 };
  const upper = slots.filter(({ box }) => section?.rows.includes(box.row));
  const upperBits = sum(upper.map(bitOf));
  const lanesOfUpper = remembered((bits: number) => lanesFor(upper, threshold, bits));
  const lanesOf = (pattern: number) => lanesOfUpper(pattern & upperBits);

  const arming = armingSlot(layout);
  const armed = arming ? 1 << slots.length : 0;
  const patterns = (1 << slots.length) + armed;
  const starts = new Int32Array(patterns + 1);
  for (let pattern = 0, size = 0; pattern < patterns; pattern++) {
    const impossible = arming && pattern & armed && !(pattern & bitOf(arming));
    if (!impossible) size += lanesOf(pattern).sums.length;
    starts[pattern + 1] = size;
  }

  return {
    upper,
    starts,
    lanesOf,
    after: (pattern, slot, points) =>
      pattern | bitOf(slot) | (slot === arming && points > 0 ? armed : 0),
    gain: (upperSum, points) =>
      points + (upperSum < threshold && upperSum + points >= threshold ? bonus : 0),
    cardOf(pattern) {
      const card = new Map<string, number>();
      for (const slot of slots) {
        if (!(pattern & bitOf(slot))) continue;
        card.set(slot.box.id, slot === arming && pattern & armed ? most(slot) : 0);
      }
      return card;
    },
  };
}
