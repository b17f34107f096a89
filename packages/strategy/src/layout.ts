import {
  type Box,
  type Card,
  FACES,
  ROLLS_PER_TURN,
  type Variant,
  whyNotCall,
  whyNotScore,
} from "@tixy/rules";
import { type Lattice, latticeOf } from "./lattice.ts";
import { at, range, remembered } from "./lists.ts";

/** No box holds this many points. */
export const POINTS_LIMIT = 128;

/** A box, with the rules' answers about it in tables. A joker's exceptions are not in them. */
export interface Slot {
  readonly index: number;
  readonly box: Box;
  /** By rolls used, less one, and then by hand. */
  readonly points: readonly Uint8Array[];
  /** All the points that it can hold, lowest first. */
  readonly possible: readonly number[];
  readonly callable: boolean;
  /** Where it starts in a list of outcomes, which has a place for each box and number of points. */
  readonly outcomes: number;
}

/** A variant as numbers, because a search cannot afford to ask the rules the same thing twice. */
export interface Layout {
  readonly variant: Variant;
  readonly lattice: Lattice;
  readonly slots: readonly Slot[];
  slotOf(boxId: string): Slot;
}

const NO_BOXES: Card = new Map();

export const layoutOf = remembered((variant: Variant): Layout => {
  const lattice = latticeOf(variant.dice);
  const tablesOf = remembered((row: Box["row"]) => {
    const points = range(ROLLS_PER_TURN).map((roll) =>
      Uint8Array.from(lattice.hands, (hand) =>
        row.score(hand, { rollsUsed: roll + 1, card: NO_BOXES }),
      ),
    );
    const possible = [...new Set(points.flatMap((table) => [...table]))];
    return { points, possible: possible.sort((one, other) => one - other) };
  });
  const slots = [...variant.boxes.values()].map((box, index) => ({
    index,
    box,
    ...tablesOf(box.row),
    callable: !whyNotCall(variant, firstRoll(variant, NO_BOXES), box.id),
    outcomes: index * POINTS_LIMIT,
  }));
  const ids = slots.map((slot) => slot.box.id);
  const slotOf = remembered((boxId: string) => at(slots, ids.indexOf(boxId)));
  return { variant, lattice, slots, slotOf };
});

function firstRoll(variant: Variant, card: Card) {
  // A hand of different faces, so that no joker rule has a say.
  return { card, dice: FACES.slice(0, variant.dice), rollsUsed: 1, called: null };
}

/** By box, those that the rules want filled before it: found by leaving just the two open. */
const prerequisitesOf = remembered(({ variant, slots }: Layout) =>
  slots.map(({ box, index }) => {
    const card = new Map(slots.map((slot) => [slot.box.id, 0]));
    card.delete(box.id);
    const position = firstRoll(variant, card);
    const blocks = (other: Slot) => {
      if (!card.delete(other.box.id)) return false;
      const refused = whyNotScore(variant, position, box.id);
      card.set(other.box.id, 0);
      return refused !== null;
    };
    const distance = (other: Slot) => Math.abs(other.index - index);
    // The nearest is the last to be filled, so it settles the question soonest.
    return slots.filter(blocks).sort((one, other) => distance(one) - distance(other));
  }),
);

/** The boxes in which a turn can end. `filled` holds a 1 for each filled box. */
export function playableSlots(layout: Layout, filled: Uint8Array): Slot[] {
  const prerequisites = prerequisitesOf(layout);
  const isFilled = (slot: Slot) => filled[slot.index] === 1;
  return layout.slots.filter(
    (slot) => !isFilled(slot) && prerequisites[slot.index]?.every(isFilled),
  );
}
