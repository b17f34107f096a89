import { type Page, type PageArguments, readPlace, toPage } from "@tixy/service-kit";
import { type Selectable, sql } from "kysely";
import { z } from "zod";
import { pipsKey } from "./pips.ts";
import type { Database, Tables } from "./tables.ts";

/** A rank key and its player. The key's game id, which may be secret, is swapped for the player's. */
const place = z.tuple([z.string().regex(/^[ -~]{1,100}$/), z.uuid()]);

const placeOf = ({ rankKey, gameId, playerId }: Row) => [
  gameId ? rankKey.replace(gameId, playerId) : rankKey,
  playerId,
];

async function rankKeyAt(db: Database, [masked, playerId]: z.infer<typeof place>): Promise<string> {
  const result = await db
    .selectFrom("results")
    .select("rankKey")
    .where("playerId", "=", playerId)
    .where("rankKey", ">", masked.slice(0, masked.indexOf(playerId)))
    .where(sql<boolean>`replace(rank_key, game_id::text, player_id::text) = ${masked}`)
    .orderBy("rankKey")
    .limit(1)
    .executeTakeFirst();
  return result?.rankKey ?? masked;
}

type Row = Selectable<Tables["entries"]> & { name: string | null };

export interface Entry extends Row {
  readonly rank: number;
}

export interface BoardPage extends Page<Entry> {
  readonly board: string;
}

const standing = (db: Database, board: string) =>
  db.selectFrom("entries").where("board", "=", board).where("visible", "=", sql.lit(true));

const named = (db: Database, board: string) =>
  standing(db, board)
    .innerJoin("players", "players.id", "playerId")
    .selectAll("entries")
    .select("name");

const counted = sql<number>`count(*)::int`.as("count");

async function countAbove(db: Database, board: string, rankKey: string): Promise<number> {
  const above = standing(db, board).where("rankKey", "<", rankKey).select(counted);
  return (await above.executeTakeFirstOrThrow()).count;
}

/** What entries that share a rank have in common. Games never tie. */
const levelOf = ({ gameId, rankKey, score }: Row) => (gameId ? rankKey : pipsKey(score));

/** Ranks a run of neighbouring rows. */
async function ranked(db: Database, board: string, rows: readonly Row[]): Promise<Entry[]> {
  const [first] = rows;
  if (!first) return [];
  const above = await countAbove(db, board, first.rankKey);
  let level = levelOf(first);
  let rank = 1 + (level === first.rankKey ? above : await countAbove(db, board, level));
  return rows.map((row, index) => {
    if (levelOf(row) !== level) [level, rank] = [levelOf(row), above + index + 1];
    return { ...row, rank };
  });
}

const from = (db: Database, board: string, rankKey: string, limit: number) =>
  named(db, board).where("rankKey", ">", rankKey).orderBy("rankKey").limit(limit).execute();

export async function readPage(
  db: Database,
  board: string,
  page: PageArguments,
): Promise<BoardPage> {
  const after = readPlace(page, place);
  const rows = await from(db, board, after ? await rankKeyAt(db, after) : "", page.first + 1);
  return { board, ...toPage(await ranked(db, board, rows), page.first, placeOf) };
}

export async function countEntries(db: Database, board: string): Promise<number> {
  return (await standing(db, board).select(counted).executeTakeFirstOrThrow()).count;
}

/** A player's entry with up to `each` neighbours on either side; none if they have no entry. */
export async function readAround(db: Database, board: string, playerId: string, each: number) {
  const own = await named(db, board).where("playerId", "=", playerId).executeTakeFirst();
  if (!own) return [];
  if (each === 0) return ranked(db, board, [own]);
  const above = await named(db, board)
    .where("rankKey", "<", own.rankKey)
    .orderBy("rankKey", "desc")
    .limit(each)
    .execute();
  return ranked(db, board, [
    ...above.reverse(),
    own,
    ...(await from(db, board, own.rankKey, each)),
  ]);
}
