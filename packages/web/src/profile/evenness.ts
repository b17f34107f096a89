import { sum } from "@tixy/rules";

export type Evenness = "too few" | "ordinary" | "uncommon" | "rare";

/** Pearson's test needs about five throws to be expected of each face. */
const LEAST_EXPECTED = 5;
/** The chi-squared, at five degrees of freedom, that fair dice pass once in 20 and in 1000 times. */
const ONE_IN_20 = 11.07;
const ONE_IN_1000 = 20.515;

/** How surprising it would be for fair dice to fall this unevenly. */
export function evennessOf(facesThrown: readonly number[]): Evenness {
  const expected = sum(facesThrown) / facesThrown.length;
  if (expected < LEAST_EXPECTED) return "too few";
  const chiSquared = sum(facesThrown.map((thrown) => (thrown - expected) ** 2 / expected));
  if (chiSquared < ONE_IN_20) return "ordinary";
  return chiSquared < ONE_IN_1000 ? "uncommon" : "rare";
}
