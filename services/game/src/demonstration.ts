import { setImmediate } from "node:timers/promises";
import { isFinished, seatAt, type VariantId } from "@tixy/rules";
import type { Dependencies, Report, Sitting } from "@tixy/service-kit";
import { cpuMove, engineFor } from "@tixy/strategy";
import { decide } from "./decide.ts";
import { createStore } from "./store.ts";
import type { Tables } from "./tables.ts";

export type DemonstrationGame = Sitting & { readonly id: string; readonly variant: VariantId };

/** Plays a game to its end, on real dice and judged like anyone's. It is Free Play if it is new. */
export async function demonstrate(
  dependencies: Dependencies<Tables>,
  { id, variant, playerId, level, startedAt, endedAt }: DemonstrationGame,
): Promise<Report> {
  const store = createStore(dependencies);
  const seats = [[playerId]];
  await store.create({ id, variant, mode: "FREE_PLAY", startedAt: new Date(startedAt), seats });
  const before = await store.load(id);
  if (!before) throw new Error("A game that was just made is gone");
  let game = before;
  while (!isFinished(game.table)) {
    const move = cpuMove(engineFor(variant), seatAt(game.table, 0), level, Math.random);
    game = decide(game, 0, { viewer: null, move }, new Date(endedAt));
    if (move.type === "score") await setImmediate();
  }
  if (game !== before) await store.save(before, game);
  return { done: 1 };
}
