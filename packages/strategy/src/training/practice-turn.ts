import { FACES, ROLLS_PER_TURN } from "@tixy/rules";
import type { Layout, Slot } from "../layout.ts";
import { at, highest, range, remembered } from "../lists.ts";
import { below, type Random } from "../random.ts";
import type { TurnSearch } from "../turn.ts";

export interface Outcome {
  readonly slot: Slot;
  readonly points: number;
}

/**
 * Plays a solved turn on the lattice, many times faster than at a table. A `careless` turn ends in
 * any playable box.
 */
export function practiceTurns({ lattice }: Layout, search: TurnSearch, random: Random) {
  const keepsWithin: (node: number) => number[] = remembered((node: number) => [
    ...new Set(at(lattice.smaller, node).flatMap((keep) => [keep, ...keepsWithin(keep)])),
  ]);

  function roll(keep: number): number {
    let node = keep;
    while (node < lattice.keeps) node = at(at(lattice.larger, node), below(FACES.length, random));
    return node;
  }

  return (careless: boolean): Outcome => {
    let node = roll(0);
    const plan = highest(range(search.plans.length), (each) => search.value(each, 1, node)) ?? 0;
    const slots = at(search.plans, plan);
    for (let rollsUsed = 1; ; rollsUsed++) {
      const hand = node - lattice.keeps;
      const scored = (slot: Slot) => search.scored(slot, rollsUsed, hand);
      const best = highest(slots, scored) ?? at(slots, 0);
      if (rollsUsed < ROLLS_PER_TURN && search.value(plan, rollsUsed, node) > scored(best)) {
        node = roll(highest(keepsWithin(node), (keep) => search.value(plan, rollsUsed, keep)) ?? 0);
        continue;
      }
      const playable = careless ? search.plans.flat() : null;
      const slot = playable ? at(playable, below(playable.length, random)) : best;
      return { slot, points: at(at(slot.points, rollsUsed - 1), hand) };
    }
  };
}
