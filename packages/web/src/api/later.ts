import { onReturn } from "../browser/presence.ts";

/**
 * Tries again within `milliseconds`, unless the result is called. The wait is uneven, so that a
 * gateway's players do not all come back at once, and a player's return ends it.
 */
export function tryLater(milliseconds: number, again: () => void): () => void {
  const timer = setTimeout(end, milliseconds * (0.5 + Math.random() / 2));
  const stopListening = onReturn(end);
  function cancel() {
    clearTimeout(timer);
    stopListening();
  }
  function end() {
    cancel();
    again();
  }
  return cancel;
}
