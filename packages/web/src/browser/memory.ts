import { createStore, type Store } from "../store.ts";

/** Whether something that was stored has the shape that its reader counts on. */
export type Fits = (value: unknown) => boolean;

export const isText: Fits = (value) => typeof value === "string";

export const listOf =
  (fits: Fits): Fits =>
  (value) =>
    Array.isArray(value) && value.every(fits);

/** A tuple's fields go by their index. */
export const having =
  (fields: Record<string, Fits>): Fits =>
  (value) =>
    Object.entries(fields).every(([name, fits]) => fits(Object(value)[name]));

export interface Memory<Value> {
  recall(): Value | null;
  remember(value: Value): void;
}

/**
 * A value that outlasts a reload. A browser may refuse storage, run out of it or hold something of
 * another shape, and the site then merely forgets.
 */
export function memory<Value>(
  shelf: "localStorage" | "sessionStorage",
  name: string,
  fits: Fits,
): Memory<Value> {
  const key = `tixy:${name}`;
  return {
    recall() {
      try {
        const value = JSON.parse(globalThis[shelf].getItem(key) ?? "null");
        return fits(value) ? value : null;
      } catch {
        return null;
      }
    },
    remember(value) {
      try {
        globalThis[shelf].setItem(key, JSON.stringify(value));
      } catch {
        // Nothing depends on it.
      }
    },
  };
}

/** It holds until the next reload even where storage is refused. */
export function storeIn<Value>(saved: Memory<Value>, atFirst: Value): Store<Value> {
  const store = createStore(saved.recall() ?? atFirst);
  store.subscribe(() => saved.remember(store.get()));
  return store;
}

/** What a tab holds is its player's own: unsent messages and dismissed alerts. */
export function forgetTab(): void {
  try {
    sessionStorage.clear();
  } catch {
    // Then it holds nothing.
  }
}
