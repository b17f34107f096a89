import type { ReactNode } from "react";
import type { SeatInPlayFragment } from "../generated/api.ts";
import type { Shortcut } from "../play/shortcuts.ts";
import type { StripSeat } from "./SeatStrip.tsx";

/** What a way to play can add to the play screen. */
export interface Extras {
  /** After Roll and Score: one narrow button. */
  readonly extraAction?: ReactNode;
  /** A third column, for a screen that is `ROOM_FOR_ASIDE`. */
  readonly aside?: ReactNode;
  /** The key that leads to either. */
  readonly shortcut?: Shortcut;
}

/** A moment of another seat's turn, which takes the screen until it is over or skipped. */
export interface Show {
  readonly seat: SeatInPlayFragment;
  readonly flying: boolean;
  /** What follows the seat's name. */
  readonly words: string;
  onSkip(): void;
}

/** What turns the play screen into one for several seats, whoever plays them. */
export interface Company extends Extras {
  /** The viewer's own too. */
  readonly seats: readonly (SeatInPlayFragment & StripSeat)[];
  /** Beside the prompt, while the viewer waits for another player. */
  readonly whileWaiting?: ReactNode;
  readonly show?: Show | undefined;
  /** In About this game. */
  readonly settings?: ReactNode;
  /** In About this game, in the place of Abandon. */
  readonly wayOut?: ReactNode;
}

export const ROOM_FOR_ASIDE = "(min-width: 1200px)";
