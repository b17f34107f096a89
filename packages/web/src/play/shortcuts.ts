import { toggleSound } from "../sound/SoundButton.tsx";
import { letter, type Shortcut } from "./keys.ts";
import type { Turn } from "./turn.ts";

interface Deeds {
  roll(): void;
  toggleDie(at: number): void;
  score(): void;
  back(): void;
  readOut(): void;
  listKeys(): void;
}

/** The play screen's keys. One list both handles and explains them. */
export function shortcutsOf({ variant, part }: Turn, deeds: Deeds, more?: Shortcut): Shortcut[] {
  const keeps = part === "keeper";
  const calls = variant.columns.some(({ order }) => order === "call");
  const roll = calls ? "Roll. With a Call box picked, call it and roll" : "Roll";
  return [
    {
      ...letter("R", keeps ? "Tell your partner what to keep" : roll, deeds.roll),
      brief: keeps ? "tell" : "roll",
    },
    {
      label: `1–${variant.dice}`,
      effect: "Keep or release a die",
      brief: "keep",
      keys: Array.from({ length: variant.dice }, (_, at) => `${at + 1}`),
      press: deeds.toggleDie,
    },
    { label: "Arrows", effect: "Move over the pad", brief: "move" },
    { label: "Enter", effect: "Pick a box, and again to score it", brief: "score" },
    letter("S", "Score the picked or called box", deeds.score),
    {
      label: "Esc",
      effect: "Drop the pick, or dismiss a tip",
      keys: ["Escape"],
      press: deeds.back,
    },
    ...(more ? [more] : []),
    letter("D", "Have a screen reader describe the turn", deeds.readOut),
    letter("M", "Sound on or off", toggleSound),
    { ...letter("?", "This list", deeds.listKeys), brief: "all keys" },
  ];
}
