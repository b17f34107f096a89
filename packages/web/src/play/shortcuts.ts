import { useKeyDown } from "./keys.ts";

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
