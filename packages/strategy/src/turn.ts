import { ROLLS_PER_TURN } from "@tixy/rules";
import { FLOAT_BYTES, LANES } from "./kernel/code.ts";
import type { TurnKernel } from "./kernel/turn.ts";
import { type Layout, POINTS_LIMIT, type Slot } from "./layout.ts";
import { at, range } from "./lists.ts";
import { startKernel } from "./shipped.ts";

const LAST_ROLL = ROLLS_PER_TURN;
const NEVER = Number.NEGATIVE_INFINITY;

/**
 * Exact expectimax over one turn, given what each outcome is worth. A plan is a set of boxes to
 * play for: plan 0 holds those that need no call, and each further plan one Call box. Plans are
 * the lanes of the kernel's vectors.
 */
export class TurnSearch {
  /** The expected final result by outcome, to be written before `solve`. */
  readonly outcomes: Float32Array;
  plans: readonly (readonly Slot[])[] = [];
  readonly #layout: Layout;
  readonly #kernel: TurnKernel;
  readonly #values: Float32Array;
  /** The floats in one roll's table of keeps and then hands, for one vector of plans. */
  readonly #table: number;
  /** The hands that score differently on an earlier roll. */
  readonly #timely: readonly number[];

  constructor(layout: Layout) {
    const { variant, lattice, slots } = layout;
    this.#layout = layout;
    this.#table = (lattice.keeps + lattice.hands.length) * LANES;
    const vectors = Math.ceil((1 + slots.filter((slot) => slot.callable).length) / LANES);
    const tables = 1 + vectors * ROLLS_PER_TURN;
    const { kernel, floats } = startKernel<TurnKernel>(variant.id, tables * this.#table);
    this.#kernel = kernel;
    this.#values = floats;
    this.outcomes = new Float32Array(slots.length * POINTS_LIMIT);
    this.#timely = range(lattice.hands.length).filter((hand) =>
      slots.some(({ points }) => points.some((table) => table[hand] !== at(points, 0)[hand])),
    );
  }

  /** `jokers` holds, by hand, the worth of scoring one that the layout's tables do not cover. */
  solve(playable: readonly Slot[], jokers: ReadonlyMap<number, number> | null = null): void {
    const calls = playable.filter((slot) => slot.callable).map((slot) => [slot]);
    this.plans = [playable.filter((slot) => !slot.callable), ...calls];
    const { keeps } = this.#layout.lattice;
    for (let first = 0; first < this.plans.length; first += LANES) {
      this.#scoreHands(first, first === 0 ? jokers : null);
      for (let roll = LAST_ROLL - 1; roll >= 1; roll--) {
        this.#kernel.reroll(
          this.#place(first, roll + 1, keeps) * FLOAT_BYTES,
          this.#place(first, roll, 0) * FLOAT_BYTES,
          this.#place(first, roll, keeps) * FLOAT_BYTES,
        );
      }
    }
  }

  /** The worth of rolling on from a keep, or of playing a hand as well as the plan allows. */
  value(plan: number, rollsUsed: number, node: number): number {
    return this.#values[this.#place(plan, rollsUsed, node)] ?? NEVER;
  }

  /** The worth of scoring a hand in a box. */
  scored(slot: Slot, rollsUsed: number, hand: number): number {
    return this.outcomes[slot.outcomes + (slot.points[rollsUsed - 1]?.[hand] ?? 0)] ?? NEVER;
  }

  /** The worth of the turn before its first roll, after which the plan is chosen. */
  expected(): number {
    const { keeps, ways, throws } = this.#layout.lattice;
    const values = this.#values;
    const starts = this.plans.map((_, plan) => this.#place(plan, 1, keeps));
    let weighted = 0;
    for (let hand = 0; hand < ways.length; hand++) {
      let best = NEVER;
      for (const start of starts) best = Math.max(best, values[start + hand * LANES] ?? NEVER);
      weighted += best * (ways[hand] ?? 0);
    }
    return weighted / throws;
  }

  /** The first table is the kernel's scratch space. */
  #place(plan: number, rollsUsed: number, node: number): number {
    const table = Math.floor(plan / LANES) * ROLLS_PER_TURN + rollsUsed;
    return table * this.#table + node * LANES + (plan % LANES);
  }

  /** Sets every hand of every roll to the worth of scoring it, for one vector of plans. */
  #scoreHands(first: number, jokers: ReadonlyMap<number, number> | null): void {
    const { keeps, hands } = this.#layout.lattice;
    const values = this.#values;
    const plans = this.plans.slice(first, first + LANES);
    const start = this.#place(first, LAST_ROLL, keeps);
    const end = start + hands.length * LANES;
    values.fill(NEVER, start, end);
    plans.forEach((plan, lane) => {
      for (const slot of plan) this.#offer(slot, start + lane);
    });
    for (const [hand, worth] of jokers ?? []) values[start + hand * LANES] = worth;

    for (let roll = 1; roll < LAST_ROLL; roll++) {
      const earlier = this.#place(first, roll, keeps);
      values.copyWithin(earlier, start, end);
      plans.forEach((plan, lane) => {
        for (const hand of this.#timely) {
          let best = NEVER;
          for (const slot of plan) best = Math.max(best, this.scored(slot, roll, hand));
          values[earlier + hand * LANES + lane] = best;
        }
      });
    }
  }

  #offer(slot: Slot, start: number): void {
    const values = this.#values;
    const { outcomes } = this;
    const first = slot.outcomes;
    const points = at(slot.points, LAST_ROLL - 1);
    for (let hand = 0, place = start; hand < points.length; hand++, place += LANES) {
      const worth = outcomes[first + (points[hand] as number)] as number;
      if (worth > (values[place] as number)) values[place] = worth;
    }
  }
}
