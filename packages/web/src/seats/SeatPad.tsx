import type { Box, BoxScore, Variant } from "@tixy/rules";
import { Pad } from "../pad/Pad.tsx";
import boxes from "../play/LivePad.module.css";
import { cardOf } from "../play/turn.ts";
import { figure } from "../wording.ts";

interface Props {
  variant: Variant;
  seat: {
    readonly filled: readonly BoxScore[];
    readonly total: number;
    readonly called?: string | null;
    /** A box to stand out, since it has just been filled. */
    readonly scored?: string | undefined;
  };
}

/** A seat's pad, to be read only. */
export function SeatPad({ variant, seat }: Props) {
  const card = cardOf(seat.filled);
  function renderBox({ id }: Box) {
    const points = card.get(id);
    const state = seat.scored === id ? "picked" : seat.called === id ? "called" : "open";
    return (
      <span className={boxes.box} data-state={state}>
        {points !== undefined && <span>{figure(points)}</span>}
      </span>
    );
  }
  const marks = seat.scored ?? seat.called;
  return (
    <Pad
      variant={variant}
      card={card}
      total={seat.total}
      renderBox={marks ? renderBox : undefined}
    />
  );
}
