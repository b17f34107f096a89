import {
  addDays,
  BOARDS,
  type BoardKind,
  type Day,
  firstDayOf,
  HOUSE_VARIANT,
  type Period,
  type VariantId,
} from "@tixy/rules";

export interface BoardChoice {
  readonly kind: BoardKind;
  readonly variant: VariantId;
  readonly period: Period;
  /** Any day in the period. Without one, the board is the present one whenever it is opened. */
  readonly on?: Day | undefined;
}

/** The board nearest to a wish, which may name a variant or a period that its kind lacks. */
export function nearestBoard({ kind = "FREE_PLAY", ...wish }: Partial<BoardChoice>): BoardChoice {
  const { variants, periods } = BOARDS[kind];
  const variant = variants.find((known) => known === wish.variant) ?? HOUSE_VARIANT;
  const period = periods.find((known) => known === wish.period) ?? periods.at(-1) ?? "ALL_TIME";
  return { kind, variant, period, on: period === "ALL_TIME" ? undefined : wish.on };
}

export function periodBefore(period: Period, day: Day): Day {
  return firstDayOf(period, addDays(firstDayOf(period, day), -1));
}

/** From a period's first day, this many days always reach into the next one and no further. */
const STRIDES = { DAY: 1, WEEK: 7, MONTH: 31, ALL_TIME: 0 };

export function periodAfter(period: Period, day: Day): Day {
  return firstDayOf(period, addDays(firstDayOf(period, day), STRIDES[period]));
}
