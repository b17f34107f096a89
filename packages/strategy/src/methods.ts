import type { VariantId } from "@tixy/rules";

/** Solved at build time. Every other variant is played by a trained network. */
export const SOLVED: readonly VariantId[] = ["YATZY", "YAHTZEE", "KIDS_YATZY"];
