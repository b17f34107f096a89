import type { BadgeKind } from "../generated/api.ts";
import { counted } from "../wording.ts";

export interface BadgeLook {
  readonly name: string;
  readonly how: string;
  readonly metal: string;
  readonly ribbon: string;
  /** The lifetime pips that earn it, if pips do. */
  readonly pips?: number;
}

function milestone(kind: BadgeKind, metal: string, ribbon: string): BadgeLook {
  const pips = Number(kind.replace("PIPS_", ""));
  return { name: counted(pips, "pip"), how: "In a lifetime", metal, ribbon, pips };
}

export const BADGES: Record<BadgeKind, BadgeLook> = {
  MONTHLY_POINTS_LEADER: {
    name: "Monthly Points Leader",
    how: "Most pips in a month",
    metal: "#f7c552",
    ribbon: "#b3301c",
  },
  RE_PLAY_WINNER: {
    name: "Re-Play Winner",
    how: "Beat your own game",
    metal: "#9fdcbc",
    ribbon: "#218560",
  },
  PIPS_1200: milestone("PIPS_1200", "#e2a574", "#8a5530"),
  PIPS_1300: milestone("PIPS_1300", "#d3d6d8", "#35599e"),
  PIPS_1400: milestone("PIPS_1400", "#f7c552", "#218560"),
  PIPS_1500: milestone("PIPS_1500", "#cfe0ff", "#70409a"),
};

export const BADGE_KINDS = Object.keys(BADGES) as BadgeKind[];
