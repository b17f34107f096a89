import type { Card } from "@tixy/rules";
import type { Slot } from "./layout.ts";

/** What a seat has scored. A `Seat` is one. */
export interface Scored {
  readonly card: Card;
  readonly extraBonus: number;
}

/** Values between turns, all of them expected final totals. */
export interface Forecast {
  readonly exact: boolean;
  expected(scored: Scored): number;
  /** Writes the value of each outcome in these boxes, apart from any extra bonus that it earns. */
  appraise(scored: Scored, slots: readonly Slot[], outcomes: Float32Array): void;
}
