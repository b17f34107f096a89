import { ROLLS_PER_TURN } from "@tixy/rules";
import { placesOf } from "../exact/places.ts";
import type { Layout, Slot } from "../layout.ts";
import { at } from "../lists.ts";
import { add, all, type Code, fold, func, int, load, max, store } from "./code.ts";

export interface ScoringKernel {
  /** Sets each hand to the worth of its best box, from the outcomes in the solver's places. */
  scoreHands(): void;
}

/**
 * A hand looks only at the boxes in which it scores, and at the best zero. That zero may be in a
 * box where the hand would score, which is harmless, because more points in a box never hurt.
 */
export function scoringKernel(layout: Layout, upper: readonly Slot[]): Code {
  const places = placesOf(layout);
  const read = (place: number) => load(int.of(0), place);
  const write = (place: number, value: Code) => store(int.of(0), place, value);
  const lower = layout.slots.filter((slot) => !upper.includes(slot));
  const outcomes = lower.flatMap((slot) =>
    slot.possible
      .filter((points) => points > 0)
      .map((points) =>
        write(places.outcome(slot, points), add(read(places.after(slot)), all(points))),
      ),
  );
  const hands = layout.lattice.hands.map((_, hand) => {
    const scoring = layout.slots.flatMap((slot) => {
      const points = at(at(slot.points, ROLLS_PER_TURN - 1), hand);
      return points > 0 ? [places.outcome(slot, points)] : [];
    });
    return write(places.hands + hand, fold(max, [places.zero, ...scoring].map(read)));
  });
  return func("scoreHands", {}, [...outcomes, ...hands]);
}
