import { randomBytes } from "node:crypto";
import { SEED_BYTES } from "@tixy/rules";
import { type Dependencies, type GameOrder, MOVED } from "@tixy/service-kit";
import DataLoader from "dataloader";
import { appendingTogether, appendMoves } from "./appending.ts";
import { recordEnding, storeOccupants } from "./ending.ts";
import type { Game } from "./game.ts";
import { gameFrom, readRows } from "./loading.ts";
import { createMemory } from "./memory.ts";
import { moveSignals } from "./signals.ts";
import type { Database, Tables } from "./tables.ts";
import { announceTurn } from "./turns.ts";

export interface NewGame extends Omit<GameOrder, "startedAt"> {
  readonly startedAt: Date;
  readonly originalId?: string;
  readonly cpus?: Game["cpus"];
}

export type Store = ReturnType<typeof createStore>;

/**
 * Reads and writes games. It remembers those seen lately, which is safe with any number of
 * replicas: moves are only ever appended, and a write names the version that it builds on.
 */
export function createStore({ db, outbox, live, clock }: Dependencies<Tables>) {
  const remembered = createMemory();
  const appendTogether = appendingTogether(db);
  const signalMove = moveSignals(live);

  async function readGames(ids: readonly string[]): Promise<Map<string, Game>> {
    const games = (await readRows(db, ids)).map((row) => gameFrom(row, remembered.get(row.id)));
    for (const game of games) remembered.keep(game);
    return new Map(games.map((game) => [game.id, game]));
  }

  /** In the order of `ids`, without those that do not exist. */
  async function loadAll(ids: readonly string[]): Promise<Game[]> {
    const games = await readGames(ids);
    return ids.flatMap((id) => games.get(id) ?? []);
  }

  // Never cached: each read begins after it was asked for, and those asked for together share one.
  const reads = new DataLoader(
    async (ids: readonly string[]) => {
      const games = await readGames([...new Set(ids)]);
      return ids.map((id) => games.get(id));
    },
    { cache: false },
  );

  return {
    loadAll,
    load: (id: string): Promise<Game | undefined> => reads.load(id),

    /** Perhaps out of date: fit to build a write on, never to answer from. */
    recall: (id: string): Game | undefined => remembered.get(id),

    /** Does nothing if a game with that id exists. `admit` can refuse a new one, by throwing. */
    async create(
      { seats, seed, ...game }: NewGame,
      admit?: (transaction: Database) => Promise<void>,
    ): Promise<void> {
      await db.transaction().execute(async (transaction) => {
        const created = await transaction
          .insertInto("games")
          .values({ ...game, seed: seed ? Buffer.from(seed, "hex") : randomBytes(SEED_BYTES) })
          .onConflict((conflict) => conflict.doNothing())
          .returning("id")
          .executeTakeFirst();
        if (!created) return;
        await admit?.(transaction);
        const { id: gameId, startedAt } = game;
        const atTable = game.mode === "FRIENDS";
        const rows = seats.flatMap((playerIds, seat) =>
          playerIds.map((playerId, part) => ({ gameId, seat, part, playerId, startedAt, atTable })),
        );
        await transaction.insertInto("seats").values(rows).execute();
      });
      for (const id of [game.id, ...seats.flat()]) void live.signal(MOVED, id);
    },

    /** Commits the step from `before` to `after`, unless another write has come first. */
    async save(before: Game, after: Game): Promise<boolean> {
      const seatEnds = after.occupants !== before.occupants;
      const turnEnds = after.table.turnsDone > before.table.turnsDone;
      const announces = turnEnds && after.announcesTurns;
      const saved =
        seatEnds || announces
          ? await outbox.transaction(async (transaction, emit) => {
              if (!(await appendMoves(transaction, { before, after }))) return false;
              if (announces) await announceTurn(emit, before.table, after, clock());
              await storeOccupants(transaction, after);
              await recordEnding(transaction, emit, after);
              return true;
            })
          : await appendTogether({ before, after });
      if (!saved) return false;
      remembered.keep(after);
      signalMove(after);
      return true;
    },
  };
}
