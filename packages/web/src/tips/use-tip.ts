import { useEffect, useState } from "react";
import { isText, listOf, memory, storeIn } from "../browser/memory.ts";
import { tell } from "../news/news.ts";
import type { Turn } from "../play/turn.ts";
import { useStore } from "../store.ts";
import { type Tip, tipFor, tipsOf } from "./tips.ts";

/** The tips that this browser's player has dismissed, or has played a whole game past. */
export const knownTips = storeIn<readonly Tip["about"][]>(
  memory("localStorage", "known-tips", listOf(isText)),
  [],
);

function learn(tips: readonly Tip[]): void {
  knownTips.set([...new Set([...knownTips.get(), ...tips.map(({ about }) => about)])]);
}

/** The tip for this moment, unless the table has something else to say. */
export function useTip(turn: Turn, quiet: boolean) {
  const { variant, position } = turn;
  const known = useStore(knownTips);
  const tip = quiet ? undefined : tipFor(turn, known);

  const lastTurn = position.card.size === variant.boxes.size - 1;
  useEffect(() => {
    if (lastTurn) learn(tipsOf(variant));
  }, [lastTurn, variant]);

  // A tip that comes back after a roll is on screen again, but is not read out again.
  const [spoken] = useState(() => new Set<string>());
  const words = tip?.words;
  useEffect(() => {
    if (!words || spoken.has(words)) return;
    spoken.add(words);
    tell({ words: `Tip: ${words}` });
  }, [words, spoken]);

  return tip && { ...tip, dismiss: () => learn([tip]) };
}
