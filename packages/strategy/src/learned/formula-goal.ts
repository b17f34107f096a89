import type { Column, Section } from "@tixy/rules";
import { type Layout, POINTS_LIMIT } from "../layout.ts";
import { at } from "../lists.ts";
import { usualPoints } from "./chances.ts";
import { type Goal, prospects } from "./goal.ts";

type Formula = NonNullable<Section["formula"]>;

function rowsReadBy(formula: Formula): string[] {
  const rows = new Set<string>();
  formula.value((row) => rows.add(row).size);
  return [...rows];
}

/**
 * A section with a formula, such as Tixy's middle. The network is told how much a point in each
 * open box would now matter, against how much it usually does.
 */
export function formulaGoal(layout: Layout, column: Column, formula: Formula): Goal {
  const rows = rowsReadBy(formula);
  const slots = rows.map((row) => layout.slotOf(layout.variant.boxId(column, row)));
  const value = (points: number[]) => formula.value((row) => points[rows.indexOf(row)]) ?? 0;
  const slope = (points: number[], member: number) =>
    value(points.with(member, at(points, member) + 1)) - value(points);

  const high = slots.map((slot) => usualPoints(layout, slot));
  const usual = slots.map((slot, member) =>
    usualPoints(layout, slot, { low: slope(high, member) < 0 }),
  );
  // Progress has a digit for each box: 0 while it is open, and else its points plus one.
  const digits = slots.map((_, member) => POINTS_LIMIT ** member);
  return {
    slots,
    signalCount: 2 * slots.length,
    after: (progress, member, points) => progress + (points + 1) * (digits[member] ?? 0),
    prospect: prospects((progress) => {
      const held = digits.map((digit) => (Math.floor(progress / digit) % POINTS_LIMIT) - 1);
      const likely = held.map((points, member) => (points < 0 ? at(usual, member) : points));
      const signals = held.flatMap((points, member) => {
        const excess = points < 0 ? slope(likely, member) / slope(usual, member) - 1 : 0;
        return [2 * Math.max(0, excess), 2 * Math.min(0, excess)];
      });
      return { worth: value(likely), signals };
    }),
  };
}
