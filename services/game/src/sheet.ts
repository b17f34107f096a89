import { type BoxScore, type Card, type Seat, total, type Variant } from "@tixy/rules";

interface Sheet {
  readonly filled: readonly BoxScore[];
  readonly total: number;
}

const sheets = new WeakMap<Card, Sheet>();

/** A seat's card, added up. A card lasts a whole turn, in which everyone at the table asks for it. */
export function sheetOf(variant: Variant, seat: Seat): Sheet {
  const known = sheets.get(seat.card);
  if (known) return known;
  const filled = Array.from(seat.card, ([box, points]) => ({ box, points }));
  const sheet = { filled, total: total(variant, seat) };
  // The empty card is one and the same in every variant.
  if (filled.length > 0) sheets.set(seat.card, sheet);
  return sheet;
}
