import type { Lattice } from "../lattice.ts";
import { at, range } from "../lists.ts";
import {
  add,
  all,
  type Code,
  fold,
  func,
  get,
  int,
  load,
  max,
  over,
  store,
  times,
} from "./code.ts";

/**
 * The passes over a lattice, unrolled so that every address is a constant. Each lane of a vector
 * is a turn of its own. Arguments are byte addresses of one vector per hand or per keep, and the
 * start of the memory, one vector per keep, is scratch space.
 */
export interface TurnKernel {
  /**
   * Goes back one roll. Given the hands' values `after` it, writes the value of each keep, and
   * raises each hand `before` it to its best keep. `before` may be `after`.
   */
  reroll(after: number, keeps: number, before: number): void;
  /** Writes the mean of the hands over a throw of all the dice. */
  firstRoll(hands: number, mean: number): void;
}

const SCRATCH = int.of(0);

function reroll({ keeps, hands, larger, smaller }: Lattice): Code {
  const value = (node: number) =>
    node < keeps ? load(get("keeps"), node) : load(get("after"), node - keeps);
  // Throwing several dice is throwing one after another, so a keep needs only its six neighbours.
  // A division, because a rounded sixth would push every value the same way.
  const mean = (keep: number) => over(fold(add, at(larger, keep).map(value)), all(6));
  const bestWithin = (node: number, own: Code) =>
    fold(max, [own, ...at(smaller, node).map((keep) => load(SCRATCH, keep))]);
  const before = get("before");
  return func("reroll", { params: { after: "i32", keeps: "i32", before: "i32" } }, [
    ...range(keeps)
      .reverse()
      .map((keep) => store(get("keeps"), keep, mean(keep))),
    ...range(keeps).map((keep) => store(SCRATCH, keep, bestWithin(keep, value(keep)))),
    ...hands.map((_, hand) => store(before, hand, bestWithin(keeps + hand, load(before, hand)))),
  ]);
}

function firstRoll({ ways, throws }: Lattice): Code {
  const groups = [...new Set(ways)].map((count) => {
    const hands = range(ways.length).filter((hand) => ways[hand] === count);
    const values = hands.map((hand) => load(get("hands"), hand));
    return times(fold(add, values), all(count));
  });
  return func("firstRoll", { params: { hands: "i32", mean: "i32" } }, [
    store(get("mean"), 0, over(fold(add, groups), all(throws))),
  ]);
}

export function turnKernel(lattice: Lattice): Code[] {
  return [reroll(lattice), firstRoll(lattice)];
}
