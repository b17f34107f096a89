import type { Variant } from "../variant.ts";
import { tixy } from "./tixy.ts";
import { yatzy } from "./yatzy.ts";

export const VARIANT_IDS = ["TIXY", "YATZY"] as const;
export type VariantId = (typeof VARIANT_IDS)[number];

export const VARIANTS: { readonly [Id in VariantId]: Variant<Id> } = { TIXY: tixy, YATZY: yatzy };
