import { randomBytes } from "node:crypto";
import { diceFromSeed, readMove, replay, SEED_BYTES, writeMove } from "@tixy/rules";
import { CHANGED, type Dependencies, type GameOrder } from "@tixy/service-kit";
import { sql } from "kysely";
import { LRUCache } from "lru-cache";
import { recordEnding, storeOccupants } from "./ending.ts";
import { emptyTable, type Game } from "./game.ts";
import type { Database, Tables } from "./tables.ts";
import { announceTurn } from "./turns.ts";

const REMEMBERED_GAMES = 2000;

export interface NewGame extends Omit<GameOrder, "startedAt"> {
  readonly startedAt: Date;
  readonly originalId?: string;
  readonly cpus?: Game["cpus"];
}

export type Store = ReturnType<typeof createStore>;

/** Those whose list of tables may now say something else about whose move it is. */
function playersAffected({ mode, moves, occupants }: Game): string[] {
  const type = moves.at(-1)?.move.type;
  if (mode !== "FRIENDS" || (type !== "score" && type !== "forfeit")) return [];
  return occupants.flatMap(({ playerId, partnerId }) =>
    partnerId ? [playerId, partnerId] : playerId,
  );
}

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
export function createStore({ db, outbox, live, clock }: Dependencies<Tables>) {
  const remembered = new LRUCache<string, Game>({ max: REMEMBERED_GAMES });

  /** In the order of `ids`, without those that do not exist. */
  async function loadAll(ids: readonly string[]): Promise<Game[]> {
    const rows = await db
      .selectFrom("games")
      .innerJoin("seats", "gameId", "id")
      .selectAll("games")
      .select(["seat", "part", "playerId", "endedAt", "endedAsGuest"])
      .where("id", "=", sql<string>`any(${ids}::uuid[])`)
      .orderBy("seat")
      .execute();

    return ids.flatMap((id) => {
      const players = rows.filter((row) => row.id === id);
      const [row] = players;
      if (!row) return [];
      const { variant, mode, sameDice, teams, announcesTurns, startedAt, version, originalId } =
        row;
      const seed = row.seed.toString("hex");
      const words = row.moves.split(" ").slice(0, -1);
      const occupants = players
        .filter(({ part }) => part === 0)
        .map(({ seat, playerId, endedAt, endedAsGuest }) => {
          const partner = players.find((other) => other.seat === seat && other.part === 1);
          return { playerId, partnerId: partner?.playerId ?? null, endedAt, endedAsGuest };
        });
      const setUp = { variant, mode, sameDice, teams, announcesTurns, occupants, cpus: row.cpus };
      const known = remembered.get(id);
      const from =
        known && known.version <= version
          ? known
          : { dice: diceFromSeed(seed), moves: [], table: emptyTable(setUp) };
      const newMoves = words.slice(from.moves.length).map(readMove);
      const { dice } = from;
      const played = {
        moves: [...from.moves, ...newMoves],
        table: replay(from.table, newMoves, dice),
      };
      const facts = { id, startedAt, originalId, voided: row.voidReason !== null };
      const game = { ...facts, ...setUp, seed, dice, version, ...played };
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
    async create({ seats, seed, ...game }: NewGame): Promise<void> {
      await db.transaction().execute(async (transaction) => {
        const created = await transaction
          .insertInto("games")
          .values({ ...game, seed: seed ? Buffer.from(seed, "hex") : randomBytes(SEED_BYTES) })
          .onConflict((conflict) => conflict.doNothing())
          .returning("id")
          .executeTakeFirst();
        if (!created) return;
        const { id: gameId, startedAt } = game;
        const rows = seats.flatMap((playerIds, seat) =>
          playerIds.map((playerId, part) => ({ gameId, seat, part, playerId, startedAt })),
        );
        await transaction.insertInto("seats").values(rows).execute();
      });
    },

    /** Commits the step from `before` to `after`, unless another write has come first. */
    async save(before: Game, after: Game): Promise<boolean> {
      const seatEnds = after.occupants !== before.occupants;
      const turnEnds = after.table.turnsDone > before.table.turnsDone;
      const announces = turnEnds && after.announcesTurns;
      const saved =
        seatEnds || announces
          ? await outbox.transaction(async (transaction, emit) => {
              if (!(await appendMoves(transaction, before, after))) return false;
              if (announces) await announceTurn(emit, before.table, after, clock());
              await storeOccupants(transaction, after);
              await recordEnding(transaction, emit, after);
              return true;
            })
          : await appendMoves(db, before, after);
      if (!saved) return false;
      remembered.set(after.id, after);
      for (const id of [after.id, ...playersAffected(after)]) void live.signal(CHANGED, id);
      return true;
    },
  };
}
