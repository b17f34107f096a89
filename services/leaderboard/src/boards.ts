import { type Page, type PageArguments, readPlace, toPage } from "@tixy/service-kit";
import { sql } from "kysely";
import { z } from "zod";
import type { Database } from "./tables.ts";

const place = z.string().regex(/^[ -~]{1,100}$/);

export type Entry = ReturnType<typeof toEntry>;

export interface BoardPage extends Page<Entry> {
  readonly board: string;
}

const standing = (db: Database, board: string) =>
  db.selectFrom("entries").where("board", "=", board).where("visible", "=", sql.lit(true));

const counted = sql<number>`count(*)::int`.as("count");

const named = (db: Database, board: string) =>
  standing(db, board)
    .innerJoin("players", "players.id", "playerId")
    .select([
      "playerId",
      "name",
      "rankKey",
      "score",
      "tixys",
      "diceRolled",
      "finishedAt",
      "gameId",
    ]);

type Row = Awaited<ReturnType<ReturnType<typeof named>["execute"]>>[number];

function toEntry({ playerId, name, ...figures }: Row, rank: number) {
  return { ...figures, rank, player: { id: playerId, name } };
}

async function countAbove(db: Database, board: string, rankKey: string): Promise<number> {
  const above = standing(db, board).where("rankKey", "<", rankKey).select(counted);
  return (await above.executeTakeFirstOrThrow()).count;
}

export async function readPage(db: Database, board: string, page: PageArguments) {
  const after = readPlace(page, place);
  const rows = await named(db, board)
    .where("rankKey", ">", after ?? "")
    .orderBy("rankKey")
    .limit(page.first + 1)
    .execute();
  const above = after && rows[0] ? await countAbove(db, board, rows[0].rankKey) : 0;
  const entries = rows.map((row, index) => toEntry(row, above + index + 1));
  return { board, ...toPage(entries, page.first, ({ rankKey }) => rankKey) };
}

export async function countEntries(db: Database, board: string): Promise<number> {
  return (await standing(db, board).select(counted).executeTakeFirstOrThrow()).count;
}

export async function entryOf(db: Database, board: string, playerId: string) {
  const row = await named(db, board).where("playerId", "=", playerId).executeTakeFirst();
  return row ? toEntry(row, 1 + (await countAbove(db, board, row.rankKey))) : null;
}
