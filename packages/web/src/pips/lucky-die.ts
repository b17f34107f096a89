import { type Box, type Face, HOUSE_VARIANT, type Variant } from "@tixy/rules";
import { useCallback } from "react";
import { useAside } from "../api/aside.ts";
import { ask } from "../api/client.ts";
import { useToday } from "../daily/today.ts";
import { LuckyDieOfGameDocument, TodaysLuckyDieDocument } from "../generated/api.ts";

export interface LuckyDie {
  readonly face: Face;
  readonly box: Box;
}

/** A game's Lucky Die, or today's before a game has started. A pad without its box has none. */
export function useLuckyDie(variant: Variant, id?: string): LuckyDie | undefined {
  const day = useToday(!id && variant.id === HOUSE_VARIANT).today?.date;
  const lucky = useAside(
    useCallback(async () => {
      if (!id) return (await ask(TodaysLuckyDieDocument, {})).luckyDie;
      return (await ask(LuckyDieOfGameDocument, { id })).game?.luckyDie;
    }, [id, day]),
  );
  const box = lucky && variant.boxes.get(lucky.box);
  return box ? { face: lucky.face as Face, box } : undefined;
}
