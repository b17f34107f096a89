import { useEffect, useEffectEvent } from "react";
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

/** Gives the focus to the first button under the dice. */
export function focusTable(): void {
  document.querySelector<HTMLElement>("[data-foremost]")?.focus({ preventScroll: true });
}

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
    if (event.key.length === 1 && (event.repeat || !shortcutsOn.get())) return;
    if (handle(keyOf(event))) event.preventDefault();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent) => onKeyDown(event);
    window.addEventListener("keydown", listener);
    return () => window.removeEventListener("keydown", listener);
  }, []);
}

export interface Shortcut {
  /** As it is written in the list of keys. */
  readonly label: string;
  readonly effect: string;
  /** In a word or two, for the few that stand under the dice. */
  readonly brief?: string;
  /** As `keyOf` names them. None for a key that the pad or the browser handles. */
  readonly keys?: readonly string[];
  press?(index: number): void;
}

export function useShortcuts(shortcuts: readonly Shortcut[]): void {
  useKeyDown((key) => {
    const shortcut = shortcuts.find(({ keys }) => keys?.includes(key));
    shortcut?.press?.(shortcut.keys?.indexOf(key) ?? 0);
    return shortcut !== undefined;
  });
}

export const letter = (label: string, effect: string, press: () => void): Shortcut => ({
  label,
  effect,
  keys: [label.toLowerCase()],
  press,
});
