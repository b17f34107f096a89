import { useEffect, useEffectEvent } from "react";
import { memory } from "../browser/memory.ts";
import styles from "./keys.module.css";

/** Speech input can set off keys of one character by accident, so a player may turn them off. */
export const shortcutsOff = memory<boolean>("localStorage", "shortcuts-off");

/** Hands over the keys that are meant for the table. The handler says whether it used one. */
export function useKeyDown(handle: (key: string) => boolean): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (document.querySelector("dialog[open], :popover-open")) return;
    if (event.target instanceof Element && event.target.closest("[data-own-keys]")) return;
    // A held Enter would pick a box and score it, or use up every roll.
    if (event.key === "Enter" && event.repeat) return event.preventDefault();
    if (event.key.length === 1 && (event.repeat || shortcutsOff.recall())) return;
    if (handle(event.key)) event.preventDefault();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent) => onKeyDown(event);
    window.addEventListener("keydown", listener);
    return () => window.removeEventListener("keydown", listener);
  }, []);
}

interface Moves {
  dice: number;
  roll(): void;
  toggleDie(at: number): void;
  dropPick(): void;
  help(): void;
}

export function useKeys({ dice, roll, toggleDie, dropPick, help }: Moves): void {
  useKeyDown((key) => {
    const die = Number(key);
    if (die >= 1 && die <= dice) toggleDie(die - 1);
    else if (key.toLowerCase() === "r") roll();
    else if (key === "Escape") dropPick();
    else if (key === "?") help();
    else return false;
    return true;
  });
}

export function KeyList({ dice, brief = false }: { dice: number; brief?: boolean }) {
  const keys = [
    ["R", "roll"],
    [`1–${dice}`, "keep"],
    ["Arrows", "move"],
    ["Enter", "pick, then score"],
    brief ? ["?", "help"] : ["Esc", "drop the pick"],
  ];
  return (
    <ul className={styles.keys} data-brief={brief} aria-label="Keys">
      {keys.map(([key, effect]) => (
        <li key={key}>
          <kbd>{key}</kbd> {effect}
        </li>
      ))}
    </ul>
  );
}
