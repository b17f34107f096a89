import type { Layout, Slot } from "../layout.ts";
import { at } from "../lists.ts";
import { Network } from "./network.ts";
import { BOX_SUMS, CARD_SUMS, ZEROS } from "./shape.ts";
import { type Pursuit, Sheet } from "./sheet.ts";

/** The network's output of 1 is this share of the first guess, whatever the variant's scale. */
const OUTPUT_SHARE = 1 / 30;

/** Estimates the final result of the card on its sheet, and of each card one box further. */
export class Estimator {
  readonly network = new Network();
  readonly sheet: Sheet;
  /** The points that an output of 1 stands for. */
  readonly unit: number;
  /** The signals of each goal of a box, for the outcome at hand. */
  readonly #signals: (readonly number[] | null)[] = [];

  constructor(layout: Layout) {
    this.sheet = new Sheet(layout);
    this.unit = this.sheet.guess * OUTPUT_SHARE;
  }

  /** Feeds the network all its inputs. `ahead` moves the count of turns on. */
  describe(ahead = 0): void {
    const { network, sheet } = this;
    for (let box = 0; box < sheet.filled.length; box++) {
      if (!sheet.filled[box]) network.feed(box, 1);
    }
    network.feed(sheet.whole.input + sheet.whole.filled + ahead, 1);
    for (const column of sheet.columns) network.feed(column.input + column.filled, 1);
    for (const pursuit of sheet.pursuits) this.#feedProgress(pursuit, 1);
  }

  expected(): number {
    if (this.#boxesLeft() === 0) return this.sheet.guess;
    this.describe();
    return this.sheet.guess + this.unit * this.network.estimate(ZEROS);
  }

  /** Writes the expected result after each outcome in these boxes. */
  appraise(slots: readonly Slot[], outcomes: Float32Array): void {
    this.describe(1);
    this.network.addInputs(CARD_SUMS, ZEROS);
    for (const slot of slots) this.#appraiseBox(slot, outcomes);
  }

  /** An outcome changes few inputs, so the first layer is updated rather than worked out again. */
  #appraiseBox(slot: Slot, outcomes: Float32Array): void {
    const { network, sheet } = this;
    const { plain, usual, column, pursuits } = at(sheet.entries, slot.index);
    const signals = this.#signals.fill(null);
    let rest = sheet.guess - plain * usual;
    network.feed(slot.index, -1);
    network.feed(column.input + column.filled, -1);
    network.feed(column.input + column.filled + 1, 1);
    for (const { pursuit } of pursuits) rest -= this.#feedProgress(pursuit, -1);
    network.addInputs(BOX_SUMS, CARD_SUMS);

    const unit = this.#boxesLeft() > 1 ? this.unit : 0;
    let correction: number | undefined;
    for (const points of slot.possible) {
      let guess = rest + plain * points;
      let goals = 0;
      for (const { pursuit, member } of pursuits) {
        const prospect = pursuit.goal.prospect(
          pursuit.goal.after(pursuit.progress, member, points),
        );
        guess += prospect.worth;
        // Most outcomes of a box look alike to the network, which then need not be asked again.
        if (signals[goals] !== prospect.signals) correction = undefined;
        signals[goals++] = prospect.signals;
      }
      if (correction === undefined) {
        goals = 0;
        for (const { pursuit } of pursuits) this.#feed(pursuit, signals[goals++] ?? [], 1);
        correction = unit * network.estimate(BOX_SUMS);
      }
      outcomes[slot.outcomes + points] = guess + correction;
    }
  }

  #boxesLeft(): number {
    return this.sheet.filled.length - this.sheet.whole.filled;
  }

  /** Adds or takes away a goal's present signals, and gives its worth. */
  #feedProgress(pursuit: Pursuit, sign: number): number {
    const { worth, signals } = pursuit.goal.prospect(pursuit.progress);
    this.#feed(pursuit, signals, sign);
    return worth;
  }

  #feed({ input }: Pursuit, signals: readonly number[], sign: number): void {
    for (let signal = 0; signal < signals.length; signal++) {
      const value = signals[signal];
      if (value) this.network.feed(input + signal, sign * value);
    }
  }
}
