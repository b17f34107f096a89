import { memory } from "../browser/memory.ts";
import { createStore, type Store } from "../store.ts";

/** A setting of this browser's. It holds until the next reload even where storage is refused. */
export function preference<Value>(name: string, atFirst: Value): Store<Value> {
  const saved = memory<Value>("localStorage", name);
  const store = createStore(saved.recall() ?? atFirst);
  store.subscribe(() => saved.remember(store.get()));
  return store;
}

export const soundOn = preference("sound", false);
export const vibrationOn = preference("vibration", false);
export const showsWorth = preference("shows-worth", false);
export const watchesCpu = preference("watches-cpu", true);

/** Speech input can set off keys of one character by accident, so a player may turn them off. */
export const shortcutsOn = preference("shortcuts", true);
