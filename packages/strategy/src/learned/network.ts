import type { NetworkKernel } from "../kernel/network.ts";
import { startKernel } from "../shipped.ts";
import { INPUT_TERMS, MEMORY, TERM } from "./shape.ts";

/** A value network, and the list of input terms that its next step will take. */
export class Network {
  readonly kernel: NetworkKernel;
  readonly floats: Float32Array;
  /** The same memory as whole numbers. */
  readonly words: Int32Array;
  #terms = 0;

  constructor() {
    const { kernel, floats } = startKernel<NetworkKernel>("network", MEMORY);
    this.kernel = kernel;
    this.floats = floats;
    this.words = new Int32Array(floats.buffer);
  }

  feed(input: number, value: number): void {
    const place = INPUT_TERMS + TERM * this.#terms++;
    this.words[place] = input;
    this.floats[place + 1] = value;
  }

  /** How many terms were fed since it was last asked. */
  takeTerms(): number {
    const terms = this.#terms;
    this.#terms = 0;
    return terms;
  }

  addInputs(to: number, from: number): void {
    this.kernel.addInputs(to, from, this.takeTerms());
  }

  estimate(from: number): number {
    return this.kernel.estimate(from, this.takeTerms());
  }
}
