import { type Step, seatAt, total } from "@tixy/rules";

/** A seat as one of its moves left it, in the form that the site describes one. */
export function seatAfter({ table, seat: index, move, dice }: Step) {
  const seat = seatAt(table, index);
  return {
    // A score clears the seat's hand, which stays in sight here as a rolled one.
    dice: [...dice],
    rollsUsed: seat.rollsUsed || Math.min(dice.length, 1),
    kept: [...(seat.chosen ?? seat.kept)],
    called: seat.called,
    filled: [...seat.card].map(([box, points]) => ({ box, points })),
    total: total(table.variant, seat),
    scored: move.type === "score" ? move.box : undefined,
  };
}
