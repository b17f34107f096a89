import type { Variant, VariantId } from "@tixy/rules";
import { tell } from "../news/news.ts";
import { turnInWords } from "../news/own-seat.ts";
import { toggleSound } from "../sound/toggle.ts";
import { letter, type Shortcut, useShortcuts } from "./shortcuts.ts";
import type { Sitting } from "./sitting.ts";
import type { Turn } from "./turn.ts";

interface Scene {
  sitting: Sitting;
  variant: Variant<VariantId>;
  turn: Turn;
  total: number;
  /** While another seat is on screen. */
  comeBack: (() => void) | undefined;
  /** While a tip is on screen. */
  dismissTip: (() => void) | undefined;
  /** The key of this way to play. */
  more: Shortcut | undefined;
  listKeys(): void;
}

/** What the play screen's buttons and keys do. One list both handles the keys and explains them. */
export function useControls(scene: Scene) {
  const { sitting, variant, turn, comeBack, more } = scene;
  const keeps = turn.part === "keeper";
  // A key never acts on dice that are out of sight: it brings them back.
  const roll =
    comeBack ??
    (() => (keeps ? sitting.passKeep(variant) : sitting.roll(variant, turn.part === "pair")));
  const toggleDie = comeBack ?? ((at: number) => sitting.toggleDie(variant, at));
  const score = comeBack ?? (() => sitting.score(variant));
  const back = comeBack ?? scene.dismissTip ?? sitting.dropPick;

  const calls = variant.columns.some(({ order }) => order === "call");
  const rolling = calls ? "Roll. With a Call box picked, call it and roll" : "Roll";
  const shortcuts: Shortcut[] = [
    {
      ...letter("R", keeps ? "Tell your partner what to keep" : rolling, roll),
      brief: keeps ? "tell" : "roll",
    },
    {
      label: `1–${variant.dice}`,
      effect: "Keep or release a die",
      brief: "keep",
      keys: Array.from({ length: variant.dice }, (_, at) => `${at + 1}`),
      press: toggleDie,
    },
    { label: "Arrows", effect: "Move over the pad", brief: "move" },
    { label: "Enter", effect: "Pick a box, and again to score it", brief: "score" },
    letter("S", "Score the picked or called box", score),
    {
      label: "Esc",
      effect: "Drop the pick, or dismiss a tip",
      keys: ["Escape"],
      press: back,
    },
    ...(more ? [more] : []),
    letter("D", "Have a screen reader describe the turn", () =>
      tell({ words: turnInWords(turn, scene.total) }),
    ),
    letter("M", "Sound on or off", toggleSound),
    { ...letter("?", "This list", scene.listKeys), brief: "all keys" },
  ];
  useShortcuts(shortcuts);
  return { roll, toggleDie, score, shortcuts };
}
