import type { ReactNode } from "react";
import type { SeatInPlayFragment } from "../generated/api.ts";
import type { StripSeat } from "./SeatStrip.tsx";

/** What turns the play screen into one for several seats, whoever plays them. */
export interface Company {
  /** The viewer's own too. */
  readonly seats: readonly (SeatInPlayFragment & StripSeat)[];
  /** Beside the prompt, while the viewer waits for another player. */
  readonly whileWaiting?: ReactNode;
  /** After Roll and Score: one narrow button. */
  readonly extraAction?: ReactNode;
  /** A third column, for a screen that is `ROOM_FOR_ASIDE`. */
  readonly aside?: ReactNode;
  /** In About this game, in the place of Abandon. */
  readonly wayOut?: ReactNode;
}

export const ROOM_FOR_ASIDE = "(min-width: 1200px)";
