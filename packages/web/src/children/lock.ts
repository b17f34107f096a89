import { useLayoutEffect } from "react";
import { createStore, useStore } from "../store.ts";

/** `asked` while a children's game is on screen, and `opened` once a grown-up has said so. */
const lock = createStore({ asked: false, opened: false });

/** Whether a child has the device, so that nothing on screen may lead away from the game. */
export function useLocked(): boolean {
  const { asked, opened } = useStore(lock);
  return asked && !opened;
}

/** Locks the site while `wanted`, and anew for each game. */
export function useLock(wanted: boolean, gameId: string | undefined): void {
  useLayoutEffect(() => {
    lock.set({ asked: wanted, opened: false });
    return () => lock.set({ asked: false, opened: false });
  }, [wanted, gameId]);
}

export function unlock(): void {
  lock.set({ ...lock.get(), opened: true });
}
