import { sum } from "@tixy/rules";
import type { Layout, Slot } from "../layout.ts";
import { at } from "../lists.ts";
import { usualPoints } from "./chances.ts";
import type { Goal } from "./goal.ts";
import { goalsOf } from "./goals.ts";

/** A goal on a sheet. */
export interface Pursuit {
  readonly goal: Goal;
  /** The network's input for its first signal. */
  readonly input: number;
  progress: number;
}

/** A column on a sheet. */
export interface Tally {
  /** The network's input for no boxes filled, which those for 1, 2, … follow. */
  readonly input: number;
  filled: number;
}

/** What filling one box touches. */
export interface Entry {
  /** 1 if its points simply add to the result, else 0. */
  readonly plain: number;
  readonly usual: number;
  readonly column: Tally;
  readonly pursuits: readonly { readonly pursuit: Pursuit; readonly member: number }[];
}

/** A card as the network sees it. The first inputs are the boxes, each 1 while it is open. */
export class Sheet {
  readonly filled: Uint8Array;
  readonly entries: readonly Entry[];
  readonly columns: readonly Tally[];
  readonly whole: Tally;
  readonly pursuits: readonly Pursuit[];
  readonly inputs: number;
  /** A first guess at the final result, which is right for a full card. The network corrects it. */
  guess = 0;

  constructor(layout: Layout) {
    const { variant, slots } = layout;
    const { plain, goals } = goalsOf(layout);
    let inputs = slots.length;
    const claim = (count: number) => {
      inputs += count;
      return inputs - count;
    };
    this.filled = new Uint8Array(slots.length);
    this.whole = { input: claim(slots.length + 1), filled: 0 };
    this.columns = variant.columns.map(() => ({
      input: claim(variant.rows.length + 1),
      filled: 0,
    }));
    this.pursuits = goals.map((goal) => ({ goal, input: claim(goal.signalCount), progress: 0 }));
    this.inputs = inputs;
    this.entries = slots.map((slot) => ({
      plain: Number(plain.includes(slot)),
      usual: usualPoints(layout, slot),
      column: at(this.columns, variant.columns.indexOf(slot.box.column)),
      pursuits: this.pursuits
        .map((pursuit) => ({ pursuit, member: pursuit.goal.slots.indexOf(slot) }))
        .filter(({ member }) => member >= 0),
    }));
    this.clear();
  }

  clear(): void {
    this.filled.fill(0);
    for (const tally of [this.whole, ...this.columns]) tally.filled = 0;
    for (const pursuit of this.pursuits) pursuit.progress = 0;
    this.guess =
      sum(this.entries.map(({ plain, usual }) => plain * usual)) +
      sum(this.pursuits.map(({ goal }) => goal.prospect(0).worth));
  }

  fill(slot: Slot, points: number): void {
    const { plain, usual, column, pursuits } = at(this.entries, slot.index);
    this.filled[slot.index] = 1;
    this.whole.filled++;
    column.filled++;
    this.guess += plain * (points - usual);
    for (const { pursuit, member } of pursuits) {
      const { goal, progress } = pursuit;
      pursuit.progress = goal.after(progress, member, points);
      this.guess += goal.prospect(pursuit.progress).worth - goal.prospect(progress).worth;
    }
  }
}
