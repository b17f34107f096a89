import { type Page, type PageArguments, readPlace, toPage } from "@tixy/service-kit";
import { sql } from "kysely";
import { z } from "zod";
import { countAbove } from "./counts.ts";
import type { Row } from "./entries.ts";
import { pipsKey } from "./pips.ts";
import type { Database } from "./tables.ts";

/** A rank key and its player. The key's game id, which may be secret, is swapped for the player's. */
const place = z.tuple([z.string().regex(/^[ -~]{1,100}$/), z.uuid()]);

const placeOf = ({ rankKey, gameId, playerId }: Row) => [
  gameId ? rankKey.replace(gameId, playerId) : rankKey,
  playerId,
];

async function rankKeyAt(db: Database, [masked, playerId]: z.infer<typeof place>): Promise<string> {
  const figures = masked.slice(0, masked.indexOf(playerId));
  const result = await db
    .selectFrom("results")
    .select("rankKey")
    .where("playerId", "=", playerId)
    .where("rankKey", ">", figures)
    .where("rankKey", "<", `${figures}~`)
    .where(sql<boolean>`replace(rank_key, game_id::text, player_id::text) = ${masked}`)
    .orderBy("rankKey")
    .limit(1)
    .executeTakeFirst();
  return result?.rankKey ?? masked;
}

export type Entry = ReturnType<typeof entryOf>;

function entryOf(row: Row, rank: number) {
  const { playerId, name, score, tixys, diceRolled, secretUntil, gameId } = row;
  const player = { id: playerId, name: name ?? "" };
  // As text, since all who share a page would each have the date written out.
  const finishedAt = row.finishedAt?.toISOString() ?? null;
  return { rank, player, score, tixys, diceRolled, finishedAt, secretUntil, gameId };
}

export interface BoardPage extends Page<Entry> {
  readonly board: string;
}

const shown = (db: Database, board: string) =>
  db.selectFrom("entries").selectAll().where("board", "=", board).where("name", "is not", null);

/** What entries that share a rank have in common. Games never tie. */
const levelOf = ({ gameId, rankKey, score }: Row) => (gameId ? rankKey : pipsKey(score));

/**
 * Ranks a run of neighbouring rows. It may begin in the midst of any number of equals, so the level
 * after theirs is looked up as well. From there on, places count up.
 */
async function ranked(db: Database, board: string, rows: readonly Row[], fromTop = false) {
  const levels = rows.map(levelOf);
  const [first, second] = new Set(levels);
  if (!first) return [];
  const known = second && first !== rows[0]?.rankKey ? second : first;
  const [aboveFirst = 0, aboveKnown = aboveFirst] = fromTop
    ? [0, levels.indexOf(known)]
    : await countAbove(db, board, [...new Set([first, known])]);
  const above = (level: string) =>
    level === first ? aboveFirst : aboveKnown + levels.indexOf(level) - levels.indexOf(known);
  return rows.map((row) => entryOf(row, 1 + above(levelOf(row))));
}

export async function readPage(
  db: Database,
  board: string,
  page: PageArguments,
): Promise<BoardPage> {
  const after = readPlace(page, place);
  const rows = await shown(db, board)
    .where("rankKey", ">", after ? await rankKeyAt(db, after) : "")
    .orderBy("rankKey")
    .limit(page.first + 1)
    .execute();
  const { nodes, pageInfo } = toPage(rows, page.first, placeOf);
  return { board, nodes: await ranked(db, board, nodes, !after), pageInfo };
}

/** A player's entry with up to `each` neighbours on either side; none if they have no entry. */
export async function readAround(db: Database, board: string, playerId: string, each: number) {
  const own = shown(db, board).where("playerId", "=", playerId);
  if (each === 0) return ranked(db, board, await own.execute());
  const ownKey = own.clearSelect().select("rankKey");
  const above = shown(db, board).where("rankKey", "<", ownKey).orderBy("rankKey", "desc");
  const onwards = shown(db, board).where("rankKey", ">=", ownKey).orderBy("rankKey");
  const { rows } = await sql<Row>`
    ${above.limit(each)} union all ${onwards.limit(each + 1)} order by rank_key
  `.execute(db);
  return ranked(db, board, rows);
}
