// An entry of its own, `@tixy/rules/advice`, so that the play screen does not load it.
import type { Variant } from "../variant.ts";
import { VARIANTS, type VariantId } from "../variants/index.ts";
import { type Odds, oddsOf } from "./odds.ts";
import * as tip from "./tips.ts";

export { type Fraction, writeChance, writePercent } from "./fraction.ts";
export type { Odds } from "./odds.ts";
export type { Tip } from "./tips.ts";

export interface Advice {
  readonly tips: readonly tip.Tip[];
  readonly odds: readonly Odds[];
}

const yatzyTips = (variant: Variant) => [
  tip.upperBonus(variant),
  tip.twoPairs(variant),
  tip.saveChance(variant),
  tip.lastDie(variant, "yatzy"),
];

const ADVICE: Record<VariantId, (variant: Variant) => Advice> = {
  TIXY: (variant) => ({
    tips: [
      tip.onesMultiply(variant),
      tip.upperBonus(variant),
      tip.openEnds(variant, "straight"),
      tip.lastDie(variant, "tixy"),
    ],
    odds: oddsOf(variant, ["straight", "full_house", "four_of_a_kind", "tixy"]),
  }),
  YATZY: (variant) => ({
    tips: yatzyTips(variant),
    odds: oddsOf(variant, [
      "two_pairs",
      "three_of_a_kind",
      "four_of_a_kind",
      "large_straight",
      "full_house",
      "yatzy",
    ]),
  }),
  MAXI_YATZY: (variant) => ({
    tips: yatzyTips(variant),
    odds: oddsOf(variant, [
      "three_pairs",
      "five_of_a_kind",
      "full_straight",
      "castle",
      "tower",
      "yatzy",
    ]),
  }),
  KIDS_YATZY: (variant) => ({
    tips: tip.forChildren(variant),
    // Its own boxes hardly ever miss, so the table shows how many dice match, by Yatzy's rows.
    odds: oddsOf(VARIANTS.YATZY, ["one_pair", "three_of_a_kind", "four_of_a_kind", "yatzy"]),
  }),
  YAHTZEE: (variant) => ({
    tips: [
      tip.upperBonus(variant),
      tip.openEnds(variant, "large_straight"),
      tip.fillBoxFirst(variant, "yahtzee"),
      tip.lastDie(variant, "yahtzee"),
    ],
    odds: oddsOf(variant, [
      "three_of_a_kind",
      "four_of_a_kind",
      "full_house",
      "small_straight",
      "large_straight",
      "yahtzee",
    ]),
  }),
  BALUT: (variant) => ({
    tips: [
      tip.faceTargets(variant),
      tip.choiceTarget(variant),
      tip.openEnds(variant, "straight"),
      tip.twoPairs(variant),
      tip.lastDie(variant, "balut"),
    ],
    odds: oddsOf(variant, ["straight", "full_house", "balut"]),
  }),
};

const known = new Map<VariantId, Advice>();

/** Tips and odds for a rules page, worked out from the variant's rules when first asked for. */
export function adviceFor(id: VariantId): Advice {
  const advice = known.get(id) ?? ADVICE[id](VARIANTS[id]);
  known.set(id, advice);
  return advice;
}
