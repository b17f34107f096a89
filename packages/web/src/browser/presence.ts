import { useSyncExternalStore } from "react";

function listen(events: readonly string[], listener: () => void): () => void {
  for (const event of events) window.addEventListener(event, listener);
  return () => {
    for (const event of events) window.removeEventListener(event, listener);
  };
}

/** Calls back whenever the player returns to this tab, or the network returns to the player. */
export function onReturn(callback: () => void): () => void {
  return listen(["visibilitychange", "focus", "online"], () => {
    if (!document.hidden) callback();
  });
}

const onConnectionChange = (listener: () => void) => listen(["online", "offline"], listener);

export function useOnline(): boolean {
  return useSyncExternalStore(onConnectionChange, () => navigator.onLine);
}
