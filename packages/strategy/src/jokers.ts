import { allAlike, type Card, ROLLS_PER_TURN } from "@tixy/rules";
import type { Layout, Slot } from "./layout.ts";
import { remembered } from "./lists.ts";

/** A hand that this card takes on other terms than the layout's tables say. */
export interface Joker {
  readonly hand: number;
  /** What it earns outside the box. */
  readonly extra: number;
  readonly scores: readonly { readonly slot: Slot; readonly points: number }[];
}

const alikeHandsOf = remembered(({ lattice }: Layout) =>
  [...lattice.hands.entries()].filter(([, dice]) => allAlike(dice)),
);

/** Only hands of all dice alike are tried, and only a joker is taken to earn an extra bonus. */
export function jokersOn(layout: Layout, card: Card): Joker[] {
  const { joker, extraBonus } = layout.variant;
  const jokers: Joker[] = [];
  if (!joker) return jokers;
  for (const [hand, dice] of alikeHandsOf(layout)) {
    const forced = joker.forces(dice, card);
    if (!forced) continue;
    const scores = layout.slots
      .filter(({ box }) => !card.has(box.id) && forced.rows.includes(box.row.id))
      .map((slot) => ({
        slot,
        points: slot.box.row.score(dice, { card, rollsUsed: ROLLS_PER_TURN }),
      }));
    jokers.push({ hand, extra: extraBonus?.earnedBy(dice, card) ?? 0, scores });
  }
  return jokers;
}
