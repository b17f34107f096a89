import { sectionTally } from "@tixy/rules";
import type { Layout, Slot } from "../layout.ts";
import { at } from "../lists.ts";
import { awardGoal } from "./award-goal.ts";
import { formulaGoal } from "./formula-goal.ts";
import type { Goal } from "./goal.ts";
import { sumGoal } from "./sum-goal.ts";

/** A variant's result, taken apart: the boxes whose points simply add to it, and the goals. */
export function goalsOf(layout: Layout): { plain: readonly Slot[]; goals: readonly Goal[] } {
  const { variant, slots } = layout;
  if (variant.awards) {
    const goals = variant.awards.map(({ rowId, progress }) => {
      const award = (filled: readonly number[]) => progress(filled).points;
      if (!rowId) return sumGoal(layout, (sum) => award([sum]));
      const inRow = slots.filter((slot) => slot.box.row.id === rowId);
      return awardGoal(layout, inRow, { award, countsHits: true });
    });
    return { plain: [], goals };
  }

  const plain: Slot[] = [];
  const goals: Goal[] = [];
  for (const column of variant.columns) {
    for (const section of variant.sections) {
      const inSection = section.rows.map((row) => layout.slotOf(variant.boxId(column, row.id)));
      if (section.formula) goals.push(formulaGoal(layout, column, section.formula));
      else plain.push(...inSection);
      if (!section.bonus) continue;
      const award = (filled: readonly number[]) => {
        const card = new Map(inSection.map(({ box }, member) => [box.id, at(filled, member)]));
        return sectionTally(variant, card, column, section).bonus;
      };
      goals.push(awardGoal(layout, inSection, { award, countsHits: false }));
    }
  }
  return { plain, goals };
}
