import type { Box, Face, Variant } from "@tixy/rules";
import { useCallback } from "react";
import { useAside } from "../api/aside.ts";
import { ask } from "../api/client.ts";
import { LuckyDieOfGameDocument, TodaysLuckyDieDocument } from "../generated/api.ts";

export interface LuckyDie {
  readonly face: Face;
  readonly box: Box;
}

/** A game's Lucky Die, or today's before a game has started. A pad without its box has none. */
export function useLuckyDie(variant: Variant, id?: string): LuckyDie | undefined {
  const lucky = useAside(
    useCallback(async () => {
      if (!id) return (await ask(TodaysLuckyDieDocument, {})).luckyDie;
      return (await ask(LuckyDieOfGameDocument, { id })).game?.luckyDie;
    }, [id]),
  );
  const box = lucky && variant.boxes.get(lucky.box);
  return box ? { face: lucky.face as Face, box } : undefined;
}
