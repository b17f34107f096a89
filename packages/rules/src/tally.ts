import { awardTallies } from "./awards.ts";
import { sum } from "./hand.ts";
import type { Card, Column, Section, Variant } from "./variant.ts";

export interface SectionTally {
  /** The plain sum of the section's filled boxes, which is also the progress towards its bonus. */
  readonly sum: number;
  /** The bonus earned so far. */
  readonly bonus: number;
  /** Whether every box is filled. */
  readonly complete: boolean;
  /** Whether its formula still waits for a box, so that it counts as 0. */
  readonly pending: boolean;
  readonly total: number;
}

export function sectionTally(
  variant: Variant,
  card: Card,
  column: Column,
  section: Section,
): SectionTally {
  const pointsIn = (rowId: string) => card.get(variant.boxId(column, rowId));
  const points = section.rows.map((row) => pointsIn(row.id));
  const boxes = sum(points.map((filled) => filled ?? 0));
  const bonus = section.bonus && boxes >= section.bonus.threshold ? section.bonus.points : 0;
  const value = section.formula ? section.formula.value(pointsIn) : boxes;
  return {
    sum: boxes,
    bonus,
    complete: !points.includes(undefined),
    pending: value === undefined,
    total: (value ?? 0) + bonus,
  };
}

export function columnTotal(variant: Variant, card: Card, column: Column): number {
  return sum(variant.sections.map((section) => sectionTally(variant, card, column, section).total));
}

/** The result so far. */
export function total(variant: Variant, seat: { card: Card; extraBonus: number }): number {
  const parts = variant.awards
    ? awardTallies(variant, seat.card).map((award) => award.points)
    : variant.columns.map((column) => columnTotal(variant, seat.card, column));
  return sum(parts) + seat.extraBonus;
}

/** The part of a result that its card does not account for. */
export function extraBonusIn(variant: Variant, card: Card, result: number): number {
  return result - total(variant, { card, extraBonus: 0 });
}

/** The word that follows a result, such as "points". Undefined where the figure stands alone. */
export function unitOf({ unit }: Variant, result: number): string | undefined {
  return Math.abs(result) === 1 ? unit?.one : unit?.many;
}
