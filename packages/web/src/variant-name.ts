import { TEAM_VARIANT, VARIANT_IDS, VARIANTS, type Variant, type VariantId } from "@tixy/rules";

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

/** What a player chooses to play. */
export interface GameKind {
  readonly variant: VariantId;
  readonly teams: boolean;
}

export const TEAM_GAME: GameKind = { variant: TEAM_VARIANT, teams: true };
export const GAMES = [...VARIANT_IDS.map((variant) => ({ variant, teams: false })), TEAM_GAME];

export function gameName({ variant, teams }: GameKind): string {
  return `${teams ? "Team " : ""}${VARIANTS[variant].name}`;
}

export function gameSummary({ variant, teams }: GameKind): string {
  if (!teams) return VARIANTS[variant].summary;
  return "Two share a card. One rolls and scores, the other keeps, and you swap every turn.";
}
