import { sum } from "@tixy/rules";
import type { Layout, Slot } from "../layout.ts";

/** The solver's working memory, counted in vectors. It starts with the turn kernel's scratch. */
export function placesOf({ lattice, slots }: Layout) {
  const keeps = lattice.keeps;
  const hands = keeps + lattice.keeps;
  const zero = hands + lattice.hands.length;
  const afters = zero + 1;
  const outcomes = afters + slots.length;
  const outcomesIn = (boxes: readonly Slot[]) => sum(boxes.map((slot) => slot.possible.length));
  const firsts = slots.map(({ index }) => outcomes + outcomesIn(slots.slice(0, index)));
  return {
    keeps,
    hands,
    /** The worth of the best zero in any open box. */
    zero,
    /** For a box outside the upper section, what is still to come once it has scored. */
    after: (slot: Slot) => afters + slot.index,
    /** The worth of these points in this box. */
    outcome: (slot: Slot, points: number) =>
      (firsts[slot.index] ?? 0) + slot.possible.indexOf(points),
    table: outcomes + outcomesIn(slots),
  };
}
