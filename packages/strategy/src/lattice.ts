import { FACES, type Face, type Hand } from "@tixy/rules";
import { remembered } from "./lists.ts";

/**
 * Every set of dice that can be held, whatever their order, each linked to those one die larger.
 * Nodes are numbered smallest first: the keeps, from no dice at 0, and then the whole hands.
 */
export interface Lattice {
  /** How many nodes are keeps. Hand `h` is node `keeps + h`. */
  readonly keeps: number;
  readonly hands: readonly Hand[];
  /** By keep, the six nodes that one more die makes. */
  readonly larger: readonly (readonly number[])[];
  /** By node, those with one die fewer. */
  readonly smaller: readonly (readonly number[])[];
  /** By hand, how many of the equally likely throws show it. */
  readonly ways: readonly number[];
  /** How many equally likely throws there are. */
  readonly throws: number;
}

export const latticeOf = remembered((dice: number): Lattice => {
  const empty = { faces: [] as Face[], smaller: [] as number[], ways: 1, index: 0 };
  const nodes = new Map([["", empty]]);
  const larger: number[][] = [];
  // A Map's iterator also visits what is added on the way.
  for (const keep of nodes.values()) {
    if (keep.faces.length === dice) break;
    const withFace = (face: Face) => {
      const faces = [...keep.faces, face].sort();
      const node = nodes.get(faces.join("")) ?? { faces, smaller: [], ways: 0, index: nodes.size };
      nodes.set(faces.join(""), node);
      node.smaller.push(keep.index);
      node.ways += keep.ways;
      return node.index;
    };
    larger.push(FACES.map(withFace));
  }
  const hands = [...nodes.values()].slice(larger.length);
  return {
    keeps: larger.length,
    hands: hands.map((hand) => hand.faces),
    larger,
    smaller: [...nodes.values()].map((node) => node.smaller),
    ways: hands.map((hand) => hand.ways),
    throws: FACES.length ** dice,
  };
});
