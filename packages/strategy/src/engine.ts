import { newTable, seatAt, total, VARIANTS, type Variant, type VariantId } from "@tixy/rules";
import { type Advice, type Standing, weigher } from "./advice.ts";
import { exactForecast } from "./exact/forecast.ts";
import type { Forecast, Scored } from "./forecast.ts";
import { layoutOf } from "./layout.ts";
import { learnedForecast } from "./learned/forecast.ts";
import { remembered } from "./lists.ts";
import { SOLVED } from "./methods.ts";
import { readFloats, tableFile, weightsFile } from "./shipped.ts";

export interface Engine {
  readonly variant: Variant<VariantId>;
  /** Whether its values are those of perfect play, rather than a network's estimates. */
  readonly exact: boolean;
  /** The final total to expect from an empty card. */
  readonly par: number;
  /** The final total to expect of a seat between turns. */
  expected(seat: Scored): number;
  /**
   * Every legal roll and score, in no order. Keeps that differ only in which of equal dice they hold
   * appear once. Before the first roll there is only that roll, and for a full card nothing.
   */
  weigh(seat: Standing): Advice[];
  /** The same, best first. */
  advise(seat: Standing): Advice[];
}

function forecastFor(id: VariantId): Forecast {
  const layout = layoutOf(VARIANTS[id]);
  return SOLVED.includes(id)
    ? exactForecast(layout, readFloats(tableFile(id)))
    : learnedForecast(layout, readFloats(weightsFile(id)));
}

/** A variant's engine. The first call reads its table or weights, and later ones cost nothing. */
export const engineFor = remembered((id: VariantId): Engine => {
  const variant = VARIANTS[id];
  const forecast = forecastFor(id);
  const weigh = weigher(layoutOf(variant), forecast);
  // Every value has single precision, so that sums of them in double precision are exact.
  const expected = (seat: Scored) =>
    Math.fround(
      seat.card.size === variant.boxes.size ? total(variant, seat) : forecast.expected(seat),
    );
  return {
    variant,
    exact: forecast.exact,
    par: expected(seatAt(newTable(variant), 0)),
    expected,
    weigh,
    advise: (seat) => weigh(seat).sort((one, other) => other.expected - one.expected),
  };
});
