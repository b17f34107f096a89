import { type Card, total } from "@tixy/rules";
import type { Forecast } from "../forecast.ts";
import type { Layout } from "../layout.ts";
import { at } from "../lists.ts";
import { statesOf } from "./states.ts";

export function exactForecast(layout: Layout, table: Float32Array): Forecast {
  const { upper, starts, lanesOf, after, gain } = statesOf(layout);
  const toCome = (pattern: number, upperSum: number) =>
    at(table, at(starts, pattern) + lanesOf(pattern).laneOf(upperSum));

  function stateOf(card: Card) {
    let pattern = 0;
    let upperSum = 0;
    for (const [box, points] of card) {
      const slot = layout.slotOf(box);
      pattern = after(pattern, slot, points);
      if (upper.includes(slot)) upperSum += points;
    }
    return { pattern, upperSum };
  }

  return {
    exact: true,
    expected(scored) {
      const { pattern, upperSum } = stateOf(scored.card);
      return total(layout.variant, scored) + toCome(pattern, upperSum);
    },
    appraise(scored, slots, outcomes) {
      const { pattern, upperSum } = stateOf(scored.card);
      const banked = total(layout.variant, scored);
      for (const slot of slots) {
        for (const points of slot.possible) {
          const next = after(pattern, slot, points);
          const ahead = upper.includes(slot)
            ? gain(upperSum, points) + toCome(next, upperSum + points)
            : points + toCome(next, upperSum);
          outcomes[slot.outcomes + points] = banked + ahead;
        }
      }
    },
  };
}
