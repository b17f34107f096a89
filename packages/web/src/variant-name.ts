import { VARIANT_IDS, VARIANTS, type Variant, type VariantId } from "@tixy/rules";

export const ALL_VARIANTS = VARIANT_IDS.map((id) => VARIANTS[id]);
export const HOUSE_VARIANT: Variant<VariantId> = VARIANTS[VARIANT_IDS[0]];

/** How a variant is written in a path. */
export function slugOf({ id }: Variant): string {
  return id.toLowerCase().replaceAll("_", "-");
}

/** Finds a variant by its id or its slug, in text that may be anything. */
export function variantNamed(name: unknown): Variant<VariantId> | undefined {
  return ALL_VARIANTS.find((variant) => variant.id === name || slugOf(variant) === name);
}
