import { badInput, type Dependencies, failure, readId, type Viewer } from "@tixy/service-kit";
import { maySee } from "./access.ts";
import { withCpuTurns } from "./cpus.ts";
import { decide, type Request } from "./decide.ts";
import { type Game, seatOf } from "./game.ts";
import type { Store } from "./store.ts";
import type { Tables } from "./tables.ts";

export type Play = ReturnType<typeof createPlay>;

export const noSuchGame = () => failure("NOT_FOUND", "There is no such game.");

/** Finding games and moving in them. Whatever a move answers has been committed. */
export function createPlay({ db, clock }: Dependencies<Tables>, store: Store) {
  async function find(gameId: string, viewer: Viewer | null): Promise<Game | undefined> {
    const id = readId(gameId);
    const game = id && (await store.load(id));
    return game && (await maySee(db, game, viewer, clock())) ? game : undefined;
  }

  /** Undefined if another write came first. */
  async function commit(game: Game, decided: Game): Promise<Game | undefined> {
    const next = await withCpuTurns(decided);
    return (await store.save(game, next)) ? next : undefined;
  }

  /** The usual move, in one write and no read. Anything else is judged on a fresh read. */
  async function moveFromMemory(gameId: string, request: Request): Promise<Game | undefined> {
    const game = store.recall(gameId);
    const seat = game && seatOf(game, request.viewer);
    if (!game || seat === undefined) return undefined;
    let next: Game;
    try {
      next = decide(game, seat, request, clock());
    } catch {
      return undefined;
    }
    return next === game ? undefined : commit(game, next);
  }

  return {
    find,

    async move(gameId: string, request: Request): Promise<Game> {
      if (request.number !== undefined && request.number < 0) {
        throw badInput("move", "A move number cannot be negative.");
      }
      const quick = await moveFromMemory(gameId, request);
      if (quick) return quick;
      // A round fails only because another write got through, and a game has only so many.
      for (;;) {
        const game = await find(gameId, request.viewer);
        if (!game) throw noSuchGame();
        const seat = seatOf(game, request.viewer);
        if (seat === undefined) throw failure("FORBIDDEN", "This is another player's game.");
        const next = decide(game, seat, request, clock());
        const answer = next === game ? game : await commit(game, next);
        if (answer) return answer;
      }
    },
  };
}
