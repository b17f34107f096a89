import { isFinished } from "@tixy/rules";
import { LRUCache } from "lru-cache";
import type { Game } from "./game.ts";

/** At about 300 bytes each, a move's dice included. */
const MOST_MOVES = 350_000;

/** The games seen lately. One that has ended is wanted for a moment only. */
export function createMemory() {
  const running = new LRUCache<string, Game>({
    max: 4000,
    maxSize: MOST_MOVES,
    sizeCalculation: ({ moves }) => moves.length + 1,
  });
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
