import { useEffect, useEffectEvent } from "react";
import { focusTable } from "./focus.ts";
import { shortcutsOn } from "./preferences.ts";

/**
 * A letter in lower case, or the key's name. Where a layout has no Latin letters, or needs Shift
 * for its digits, a key goes by its place on the keyboard.
 */
export function keyOf({ key, code }: Pick<KeyboardEvent, "key" | "code">): string {
  if (key.length > 1) return key;
  const byPlace = /^Digit/.test(code) ? key !== "?" : /^Key/.test(code) && key > "~";
  return (byPlace ? code.slice(-1) : key).toLowerCase();
}

/** The keys that speech input can press by accident, and that a player may turn off. */
export const isCharacter = (key: string) => key.length === 1;

/** Hands over the keys that are meant for the table. The handler says whether it used one. */
export function useKeyDown(handle: (key: string) => boolean): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (document.querySelector("dialog[open], :popover-open")) return;
    if (event.target instanceof Element && event.target.closest("[data-own-keys]")) {
      if (event.key === "Escape") focusTable();
      return;
    }
    // A held Enter would pick a box and score it, or use up every roll.
    if (event.key === "Enter" && event.repeat) return event.preventDefault();
    if (isCharacter(event.key) && (event.repeat || !shortcutsOn.get())) return;
    if (handle(keyOf(event))) event.preventDefault();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent) => onKeyDown(event);
    window.addEventListener("keydown", listener);
    return () => window.removeEventListener("keydown", listener);
  }, []);
}
