import { diceFromSeed, readMove, replay, writeMove } from "@tixy/rules";
import type { Dependencies } from "@tixy/service-kit";
import { sql } from "kysely";
import { LRUCache } from "lru-cache";
import { recordEnding } from "./ending.ts";
import { emptyTable, type Game } from "./game.ts";
import type { Database, Tables } from "./tables.ts";

const REMEMBERED_GAMES = 2000;

export type NewGame = Pick<Game, "id" | "variant" | "mode" | "seed" | "startedAt"> & {
  readonly playerIds: readonly string[];
  readonly originalId?: string;
};

export type Store = ReturnType<typeof createStore>;

async function appendMoves(db: Database, before: Game, after: Game): Promise<boolean> {
  const words = after.moves.slice(before.moves.length).map((move) => `${writeMove(move)} `);
  const { numUpdatedRows } = await db
    .updateTable("games")
    .set({ moves: sql`moves || ${words.join("")}`, version: after.version })
    .where("id", "=", before.id)
    .where("version", "=", before.version)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0;
}

/**
 * Reads and writes games. It remembers those seen lately, which is safe with any number of
 * replicas: moves are only ever appended, and a write names the version that it builds on.
 */
export function createStore({ db, outbox }: Dependencies<Tables>) {
  const remembered = new LRUCache<string, Game>({ max: REMEMBERED_GAMES });

  /** In the order of `ids`, without those that do not exist. */
  async function loadAll(ids: readonly string[]): Promise<Game[]> {
    const rows = await db
      .selectFrom("games")
      .innerJoin("seats", "gameId", "id")
      .selectAll("games")
      .select(["playerId", "endedAt", "endedAsGuest"])
      .where("id", "=", sql<string>`any(${ids}::uuid[])`)
      .orderBy("seat")
      .execute();

    return ids.flatMap((id) => {
      const seats = rows.filter((row) => row.id === id);
      if (!seats[0]) return [];
      const { variant, mode, startedAt, version, originalId, voidReason } = seats[0];
      const seed = seats[0].seed.toString("hex");
      const words = seats[0].moves.split(" ").slice(0, -1);
      const occupants = seats.map(({ playerId, endedAt, endedAsGuest }) => ({
        playerId,
        endedAt,
        endedAsGuest,
      }));
      const known = remembered.get(id);
      const from =
        known && known.version <= version
          ? known
          : { dice: diceFromSeed(seed), moves: [], table: emptyTable({ variant, occupants }) };
      const newMoves = words.slice(from.moves.length).map(readMove);
      const { dice } = from;
      const played = {
        moves: [...from.moves, ...newMoves],
        table: replay(from.table, newMoves, dice),
      };
      const facts = { id, variant, mode, startedAt, originalId, voided: voidReason !== null };
      const game = { ...facts, seed, dice, version, occupants, ...played };
      remembered.set(id, game);
      return game;
    });
  }

  return {
    loadAll,
    load: async (id: string): Promise<Game | undefined> => (await loadAll([id]))[0],

    /** Perhaps out of date: fit to build a write on, never to answer from. */
    recall: (id: string): Game | undefined => remembered.get(id),

    /** Does nothing if a game with that id exists. */
    async create({ playerIds, seed, ...game }: NewGame): Promise<void> {
      await db.transaction().execute(async (transaction) => {
        const created = await transaction
          .insertInto("games")
          .values({ ...game, seed: Buffer.from(seed, "hex") })
          .onConflict((conflict) => conflict.doNothing())
          .returning("id")
          .executeTakeFirst();
        if (!created) return;
        const seats = playerIds.map((playerId, seat) => ({
          gameId: game.id,
          seat,
          playerId,
          startedAt: game.startedAt,
        }));
        await transaction.insertInto("seats").values(seats).execute();
      });
    },

    /** Commits the step from `before` to `after`, unless another write has come first. */
    async save(before: Game, after: Game): Promise<boolean> {
      const saved =
        after.occupants === before.occupants
          ? await appendMoves(db, before, after)
          : await outbox.transaction(async (transaction, emit) => {
              if (!(await appendMoves(transaction, before, after))) return false;
              await recordEnding(transaction, emit, after);
              return true;
            });
      if (saved) remembered.set(after.id, after);
      return saved;
    },
  };
}
