import { type Hand, type Play, playName, type Variant } from "@tixy/rules";
import type { AdvisedFragment } from "../generated/api.ts";

function playOf({ keep, call, box }: AdvisedFragment): Play {
  return box ? { type: "score", box } : { type: "roll", keep: keep ?? [], call: call ?? undefined };
}

export function adviceName(variant: Variant, dice: readonly number[], advice: AdvisedFragment) {
  return playName(variant, dice as Hand, playOf(advice));
}

/** Where results are counted in a few points, it takes hundredths to tell two moves apart. */
const digitsFor = ({ unit }: Variant) => (unit ? 2 : 1);

export function roundedFor(variant: Variant, value: number): number {
  return Number(value.toFixed(digitsFor(variant))) || 0;
}

export function worthIn(variant: Variant, value: number): string {
  const digits = { minimumFractionDigits: digitsFor(variant), useGrouping: "min2" } as const;
  return roundedFor(variant, value).toLocaleString(undefined, digits).replace("-", "−");
}
