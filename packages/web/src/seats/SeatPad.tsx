import type { BoxScore, Variant } from "@tixy/rules";
import { Pad } from "../pad/Pad.tsx";
import { cardOf } from "../play/turn.ts";

interface Props {
  variant: Variant;
  seat: { readonly filled: readonly BoxScore[]; readonly total: number };
}

/** A seat's pad, to be read only. */
export function SeatPad({ variant, seat }: Props) {
  return <Pad variant={variant} card={cardOf(seat.filled)} total={seat.total} />;
}
