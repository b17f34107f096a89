import type { Variant } from "../variant.ts";
import { balut } from "./balut.ts";
import { kidsYatzy } from "./kids-yatzy.ts";
import { maxiYatzy } from "./maxi-yatzy.ts";
import { tixy } from "./tixy.ts";
import { yahtzee } from "./yahtzee.ts";
import { yatzy } from "./yatzy.ts";

export const VARIANT_IDS = [
  "TIXY",
  "YATZY",
  "MAXI_YATZY",
  "KIDS_YATZY",
  "YAHTZEE",
  "BALUT",
] as const;
export type VariantId = (typeof VARIANT_IDS)[number];

export const VARIANTS: { readonly [Id in VariantId]: Variant<Id> } = {
  TIXY: tixy,
  YATZY: yatzy,
  MAXI_YATZY: maxiYatzy,
  KIDS_YATZY: kidsYatzy,
  YAHTZEE: yahtzee,
  BALUT: balut,
};
