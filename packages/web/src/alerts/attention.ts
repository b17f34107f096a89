import { createStore } from "../store.ts";

interface Attention {
  /** The invitations, friend requests and moves that wait for the viewer. */
  readonly waiting: number;
  /** The latest nudge that they have yet to act on, in words. */
  readonly nudge?: string | undefined;
}

/** Set by `Alerts`, which is loaded on demand, for the top bar and the tab's title. */
export const attention = createStore<Attention>({ waiting: 0 });
