import type { Slot } from "../layout.ts";
import { remembered } from "../lists.ts";

export interface Prospect {
  /** A guess at what the goal will pay in all, which is exact once its boxes are filled. */
  readonly worth: number;
  /** What the network is told about it. Equal lists are one object. */
  readonly signals: readonly number[];
}

/** A part of the result that is more than a sum of boxes. Its progress is one number, from 0. */
export interface Goal {
  readonly slots: readonly Slot[];
  /** The most signals that it gives. */
  readonly signalCount: number;
  /** `member` is a place in `slots`. */
  after(progress: number, member: number, points: number): number;
  prospect(progress: number): Prospect;
}

/** Remembers each judgement, and makes equal signals one object so that they compare at once. */
export function prospects(judge: (progress: number) => Prospect): Goal["prospect"] {
  const known = new Map<string, readonly number[]>();
  return remembered((progress: number) => {
    const { worth, signals } = judge(progress);
    const millionths = signals.map((signal) => Math.round(signal * 1e6));
    const key = millionths.join();
    // Rounded like the key, so that no value depends on which was asked for first.
    const shared = known.get(key) ?? millionths.map((signal) => signal / 1e6);
    known.set(key, shared);
    return { worth, signals: shared };
  });
}
