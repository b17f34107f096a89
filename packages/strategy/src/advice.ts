import {
  type Hand,
  options,
  type Play,
  type Position,
  ROLLS_PER_TURN,
  whyNotKeep,
  whyNotRoll,
} from "@tixy/rules";
import type { Forecast, Scored } from "./forecast.ts";
import { jokersOn } from "./jokers.ts";
import { type Layout, playableSlots, type Slot } from "./layout.ts";
import { at, range, remembered } from "./lists.ts";
import { TurnSearch } from "./turn.ts";

/** All of a seat that the engine reads. A `Seat` is one. */
export type Standing = Position & Scored;

export interface Advice {
  readonly move: Play;
  /** The final total to expect after this move, with best play from there on. */
  readonly expected: number;
}

/** Each set of positions, by the number whose bits they are. */
const positionsOf = remembered((bits: number): readonly number[] =>
  range(Math.ceil(Math.log2(bits + 1))).filter((position) => bits & (1 << position)),
);

/** Every different set of dice within a hand, with its node. Of equal dice it takes the leftmost. */
function keepsOf({ lattice }: Layout, dice: Hand) {
  const keeps = [{ node: 0, bits: 0 }];
  dice.forEach((face, position) => {
    const twin = position > 0 ? dice.lastIndexOf(face, position - 1) : -1;
    for (const { node, bits } of keeps.slice()) {
      if (twin >= 0 && !(bits & (1 << twin))) continue;
      keeps.push({ node: at(at(lattice.larger, node), face - 1), bits: bits | (1 << position) });
    }
  });
  return keeps.map(({ node, bits }) => ({ node, keep: positionsOf(bits) }));
}

/** Gives every legal move of a seat with its value, scores first. A full card has none. */
export function weigher(layout: Layout, forecast: Forecast): (seat: Standing) => Advice[] {
  const { variant } = layout;
  const search = new TurnSearch(layout);
  const worth = (slot: Slot, points: number) => at(search.outcomes, slot.outcomes + points);
  let searched: Scored | undefined;

  /** Cards never change, so the decisions of one turn can share a search. */
  function prepare(seat: Standing): void {
    if (searched?.card === seat.card && searched.extraBonus === seat.extraBonus) return;
    const filled = new Uint8Array(layout.slots.length);
    for (const box of seat.card.keys()) filled[layout.slotOf(box).index] = 1;
    const playable = playableSlots(layout, filled);
    forecast.appraise(seat, playable, search.outcomes);
    const jokers = jokersOn(layout, seat.card).map(({ hand, extra, scores }) => {
      const best = Math.max(...scores.map(({ slot, points }) => worth(slot, points)));
      return [hand, extra + best] as const;
    });
    search.solve(playable, new Map(jokers));
    searched = seat;
  }

  function scores(seat: Standing): Advice[] {
    const extra = variant.extraBonus?.earnedBy(seat.dice, seat.card) ?? 0;
    return options(variant, seat).map(({ box, points }) => ({
      move: { type: "score", box },
      expected: extra + worth(layout.slotOf(box), points),
    }));
  }

  function rolls(seat: Standing): Advice[] {
    const advice: Advice[] = [];
    const keeps = keepsOf(layout, seat.dice).filter(({ keep }) => !whyNotKeep(variant, seat, keep));
    search.plans.forEach((slots, plan) => {
      const target = plan > 0 ? at(slots, 0).box.id : null;
      if (seat.called && seat.called !== target) return;
      const call = target && !seat.called ? target : undefined;
      if (whyNotRoll(variant, seat, { keep: [], call })) return;
      for (const { node, keep } of keeps) {
        const expected = search.value(plan, seat.rollsUsed, node);
        advice.push({
          move: call ? { type: "roll", keep, call } : { type: "roll", keep },
          expected,
        });
      }
    });
    return advice;
  }

  return (seat) => {
    if (seat.card.size === variant.boxes.size) return [];
    if (seat.rollsUsed === 0) {
      return [{ move: { type: "roll", keep: [] }, expected: Math.fround(forecast.expected(seat)) }];
    }
    prepare(seat);
    return scores(seat).concat(seat.rollsUsed < ROLLS_PER_TURN ? rolls(seat) : []);
  };
}
