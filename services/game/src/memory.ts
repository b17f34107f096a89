import { isFinished } from "@tixy/rules";
import { LRUCache } from "lru-cache";
import type { Game } from "./game.ts";

/** The games seen lately, at up to 45 KB each. One that has ended is wanted for a moment only. */
export function createMemory() {
  const running = new LRUCache<string, Game>({ max: 2000 });
  const finished = new LRUCache<string, Game>({ max: 100 });
  return {
    get: (id: string): Game | undefined => running.get(id) ?? finished.get(id),

    keep(game: Game): void {
      const [here, other] = isFinished(game.table) ? [finished, running] : [running, finished];
      other.delete(game.id);
      here.set(game.id, game);
    },
  };
}
