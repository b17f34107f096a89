import { ROLLS_PER_TURN, sum, type Variant } from "@tixy/rules";
import { type Joker, jokersOn } from "../jokers.ts";
import { LANES, VECTOR_BYTES } from "../kernel/code.ts";
import type { ScoringKernel } from "../kernel/scoring.ts";
import type { TurnKernel } from "../kernel/turn.ts";
import { type Layout, layoutOf, type Slot } from "../layout.ts";
import { at, remembered } from "../lists.ts";
import { startKernel } from "../shipped.ts";
import { placesOf } from "./places.ts";
import { bitOf, statesOf } from "./states.ts";

const NEVER = Number.NEGATIVE_INFINITY;

/** Filling an upper box: by lane and then by outcome, the lane that follows and what is gained. */
interface UpperStep {
  readonly slot: Slot;
  readonly place: number;
  readonly lanes: Uint8Array;
  readonly gains: Float32Array;
}

/** The lanes of a pattern share its boxes, so they are solved a vector at a time. */
class Solver {
  readonly #layout;
  readonly #states;
  readonly #places;
  readonly #lower;
  readonly #kernel;
  readonly #floats;
  readonly #stepsFrom = remembered((upperBits: number) => this.#upperSteps(upperBits));

  constructor(layout: Layout) {
    this.#layout = layout;
    this.#states = statesOf(layout);
    this.#places = placesOf(layout);
    this.#lower = layout.slots.filter((slot) => !this.#states.upper.includes(slot));
    const end = this.#startOf(this.#states.starts.length - 1);
    const { kernel, floats } = startKernel<TurnKernel & ScoringKernel>(layout.variant.id, end);
    this.#kernel = kernel;
    this.#floats = floats.subarray(0, end);
  }

  solve(): Float32Array {
    const { starts, upper } = this.#states;
    const full = sum(this.#layout.slots.map(bitOf));
    const upperBits = sum(upper.map(bitOf));
    for (let pattern = starts.length - 2; pattern >= 0; pattern--) {
      if ((pattern & full) === full || starts[pattern] === starts[pattern + 1]) continue;
      this.#solvePattern(pattern, this.#stepsFrom(pattern & upperBits));
    }
    return this.#floats.subarray(this.#startOf(0));
  }

  emptyState(): number {
    return this.#states.lanesOf(0).laneOf(0);
  }

  #startOf(pattern: number): number {
    return this.#places.table * LANES + (this.#states.starts[pattern] as number);
  }

  #upperSteps(pattern: number): UpperStep[] {
    const { upper, lanesOf, gain } = this.#states;
    const open = upper.filter((slot) => !(pattern & bitOf(slot)));
    return open.map((slot) => {
      const { laneOf } = lanesOf(pattern | bitOf(slot));
      const each = (value: (held: number, points: number) => number) =>
        lanesOf(pattern).sums.flatMap((held) => slot.possible.map((points) => value(held, points)));
      return {
        slot,
        place: this.#places.outcome(slot, 0) * LANES,
        lanes: new Uint8Array(each((held, points) => laneOf(held + points))),
        gains: new Float32Array(each(gain)),
      };
    });
  }

  #solvePattern(pattern: number, steps: readonly UpperStep[]): void {
    const kernel = this.#kernel;
    const places = this.#places;
    const floats = this.#floats;
    const hands = places.hands * VECTOR_BYTES;
    const hasJoker = this.#layout.variant.joker;
    const jokers = hasJoker ? jokersOn(this.#layout, this.#states.cardOf(pattern)) : [];
    const start = this.#startOf(pattern);
    const width = this.#startOf(pattern + 1) - start;
    // A filled box is one that nothing below raises.
    floats.fill(NEVER, places.zero * LANES, places.table * LANES);
    for (let first = 0; first < width; first += LANES) {
      for (let lane = 0; lane < LANES; lane++) floats[places.zero * LANES + lane] = NEVER;
      for (const step of steps) this.#offerUpper(pattern, first, step);
      for (const slot of this.#lower) {
        if (!(pattern & bitOf(slot))) this.#offerLower(pattern, first, slot);
      }
      kernel.scoreHands();
      for (const joker of jokers) this.#scoreJoker(joker);
      for (let roll = 1; roll < ROLLS_PER_TURN; roll++) {
        kernel.reroll(hands, places.keeps * VECTOR_BYTES, hands);
      }
      kernel.firstRoll(hands, ((start + first) / LANES) * VECTOR_BYTES);
    }
  }

  #offerUpper(pattern: number, first: number, { slot, place, lanes, gains }: UpperStep): void {
    const floats = this.#floats;
    const next = this.#startOf(pattern | bitOf(slot));
    const count = slot.possible.length;
    for (let lane = 0, step = first * count; lane < LANES; lane++) {
      for (let outcome = 0; outcome < count; outcome++, step++) {
        const toCome = floats[next + (lanes[step] as number)] as number;
        floats[place + outcome * LANES + lane] = toCome + (gains[step] as number);
      }
    }
    this.#raise(this.#places.zero * LANES, place, 0);
  }

  #offerLower(pattern: number, first: number, slot: Slot): void {
    const floats = this.#floats;
    const { after } = this.#states;
    const scored = this.#startOf(after(pattern, slot, 1)) + first;
    const place = this.#places.after(slot) * LANES;
    for (let lane = 0; lane < LANES; lane++) floats[place + lane] = floats[scored + lane] as number;
    this.#raise(this.#places.zero * LANES, this.#startOf(after(pattern, slot, 0)) + first, 0);
  }

  #scoreJoker({ hand, extra, scores }: Joker): void {
    const places = this.#places;
    const place = (places.hands + hand) * LANES;
    for (let lane = 0; lane < LANES; lane++) this.#floats[place + lane] = NEVER;
    for (const { slot, points } of scores) {
      if (this.#lower.includes(slot))
        this.#raise(place, places.after(slot) * LANES, extra + points);
      else this.#raise(place, places.outcome(slot, points) * LANES, extra);
    }
  }

  /** Raises the vector at `place` to the one at `offer`, plus some points. */
  #raise(place: number, offer: number, points: number): void {
    const floats = this.#floats;
    for (let lane = 0; lane < LANES; lane++) {
      const offered = (floats[offer + lane] as number) + points;
      if (offered > (floats[place + lane] as number)) floats[place + lane] = offered;
    }
  }
}

/** By state, the points still to come with best play. The empty card's value is `par`. */
export function solve(variant: Variant): { table: Float32Array; par: number } {
  const solver = new Solver(layoutOf(variant));
  const table = solver.solve();
  return { table, par: at(table, solver.emptyState()) };
}
