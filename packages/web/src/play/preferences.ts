import { memory, storeIn } from "../browser/memory.ts";

/** A switch of this browser's. */
function preference(name: string, atFirst: boolean) {
  const saved = memory<boolean>("localStorage", name, (value) => typeof value === "boolean");
  return storeIn(saved, atFirst);
}

export const soundOn = preference("sound", false);
export const vibrationOn = preference("vibration", false);
export const showsWorth = preference("shows-worth", false);
export const watchesCpu = preference("watches-cpu", true);

/** Speech input can set off keys of one character by accident, so a player may turn them off. */
export const shortcutsOn = preference("shortcuts", true);
