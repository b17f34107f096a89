import type { Network } from "../learned/network.ts";
import * as shape from "../learned/shape.ts";
import { below, type Random } from "../random.ts";

const { NARROW, WIDE, TERM, TO_GRADIENT } = shape;
const REMEMBERED_CARDS = 60_000;
/** No card sets more inputs than this. */
const MAX_TERMS = 96;
const BATCH = 96;

/** Fits a network to the latest cards of self-play, drawn at random so that games are mixed. */
export class Learner {
  readonly #network: Network;
  readonly #random: Random;
  readonly #weights: number;
  readonly #terms = new Int32Array(REMEMBERED_CARDS * MAX_TERMS * TERM);
  readonly #termCounts = new Uint8Array(REMEMBERED_CARDS);
  readonly #targets = new Float32Array(REMEMBERED_CARDS);
  #seen = 0;

  constructor(network: Network, inputs: number, random: Random) {
    this.#network = network;
    this.#random = random;
    this.#weights = shape.weightCount(inputs);
    const { floats } = network;
    const scatter = (start: number, count: number, reach: number) => {
      for (let place = start; place < start + count; place++) {
        floats[place] = reach * (2 * random() - 1);
      }
    };
    scatter(shape.WIDE_WEIGHTS, inputs * WIDE, 0.17);
    scatter(shape.NARROW_WEIGHTS, WIDE * NARROW, 0.15);
    scatter(shape.OUTPUT_WEIGHTS, NARROW, 0.04);
    for (let input = 0; input < inputs; input++) {
      floats[shape.WIDE_WEIGHTS + input * WIDE + shape.SKIP] = 0;
    }
    // A large mean square keeps Adam's first steps small.
    floats.fill(1, shape.WEIGHTS + shape.TO_SQUARE, shape.MEMORY);
  }

  /** Stores the inputs that the network was just fed, and gives the card's number. */
  remember(): number {
    const card = this.#seen++ % REMEMBERED_CARDS;
    const count = this.#network.takeTerms();
    const fed = this.#network.words.subarray(shape.INPUT_TERMS, shape.INPUT_TERMS + count * TERM);
    this.#terms.set(fed, card * MAX_TERMS * TERM);
    this.#termCounts[card] = count;
    return card;
  }

  aim(card: number, output: number): void {
    this.#targets[card] = output;
  }

  /** One step on one batch. */
  learn(rate: number): void {
    const stored = Math.min(this.#seen, REMEMBERED_CARDS);
    for (let drawn = 0; drawn < BATCH; drawn++) this.#study(below(stored, this.#random));
    this.#network.kernel.descend(this.#weights, rate);
  }

  weights(): Float32Array {
    return this.#network.floats.slice(shape.WEIGHTS, shape.WEIGHTS + this.#weights);
  }

  #study(card: number): void {
    const { kernel, floats, words } = this.#network;
    const count = this.#termCounts[card] ?? 0;
    const start = card * MAX_TERMS * TERM;
    words.set(this.#terms.subarray(start, start + count * TERM), shape.INPUT_TERMS);
    const miss = kernel.estimate(shape.ZEROS, count) - (this.#targets[card] ?? 0);
    // Clipped, so that the odd wild card does not drown the fine differences that decide moves.
    const error = Math.max(-0.25, Math.min(0.25, miss));

    const nudge = (weight: number, by: number) => {
      floats[weight + TO_GRADIENT] = (floats[weight + TO_GRADIENT] ?? 0) + by;
    };
    for (let unit = 0; unit < NARROW; unit++) {
      const output = Math.max(0, floats[shape.NARROW_SUMS + unit] ?? 0);
      const share = output > 0 ? error * (floats[shape.OUTPUT_WEIGHTS + unit] ?? 0) : 0;
      floats[shape.NARROW_ERRORS + unit] = share;
      nudge(shape.NARROW_BIASES + unit, share);
      nudge(shape.OUTPUT_WEIGHTS + unit, error * output);
    }
    floats.fill(0, shape.WIDE_ERRORS, shape.WIDE_ERRORS + WIDE);
    floats[shape.WIDE_ERRORS + shape.SKIP] = error;
    kernel.blame(count);
  }
}
