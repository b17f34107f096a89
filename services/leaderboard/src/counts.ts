import { kindOfBoard } from "@tixy/rules";
import { sql } from "kysely";
import type { Database } from "./tables.ts";

// Ranks without scanning. A board's entries are counted under ever longer prefixes of their rank
// keys, which makes a tree in which no prefix has more than a hundred or so below it. The entries
// above a key are those of the earlier siblings on its path.

/**
 * For games: the total, a digit at a time from its hundreds, the Tixys, and the dice rolled, by tens
 * and by ones. Each sibling is a read, so there are few. Only entries that are level in all of those
 * are counted one by one. For pips, which all move each night: the total, two digits at a time.
 */
export const PREFIX_WIDTHS = { games: [4, 5, 6, 9, 13, 14], pips: [2, 4, 6, 8, 10] } as const;

const widthsOf = (board: string) => PREFIX_WIDTHS[kindOfBoard(board) === "PIPS" ? "pips" : "games"];

interface Place {
  readonly board: string;
  readonly rankKey: string;
}

/**
 * Call it once in a transaction, as its last step. It then takes all its rows in one order, so two
 * replicas cannot deadlock, and holds those that every change wants only for the commit.
 */
export async function recount(transaction: Database, gone: Place[], come: Place[]): Promise<void> {
  const changes = new Map<string, [board: string, prefix: string, entries: number]>();
  const note = (by: number) => (place: Place) => {
    for (const width of widthsOf(place.board)) {
      const prefix = place.rankKey.slice(0, width);
      const key = `${place.board} ${prefix}`;
      changes.set(key, [place.board, prefix, by + (changes.get(key)?.[2] ?? 0)]);
    }
  };
  gone.forEach(note(-1));
  come.forEach(note(1));
  const wanted = [...changes.values()].filter(([, , entries]) => entries !== 0);
  if (wanted.length === 0) return;

  const column = (index: number) => wanted.map((change) => change[index]);
  const { rows: emptied } = await sql<{ row: string }>`
    with counted as (
      insert into counts
      select board, length(prefix), prefix, entries
      from unnest(${column(0)}::text[], ${column(1)}::text[], ${column(2)}::int[])
        as change (board, prefix, entries)
      order by board collate "C", prefix collate "C"
      on conflict (board, width, prefix) do update set entries = counts.entries + excluded.entries
      returning ctid, entries
    )
    select ctid as row from counted where entries = 0
  `.execute(transaction);
  if (emptied.length === 0) return;
  const rows = emptied.map(({ row }) => row);
  await sql`delete from counts where ctid = any(${rows}::tid[])`.execute(transaction);
}

/** For each key, how many of the board's shown entries sort before it. */
export async function countAbove(db: Database, board: string, keys: readonly string[]) {
  const { rows } = await sql<{ above: number }>`
    select count_above(${board}, ${widthsOf(board)}, key) as above from unnest(${keys}::text[]) as key
  `.execute(db);
  return rows.map(({ above }) => above);
}

export async function countEntries(db: Database, board: string): Promise<number> {
  const { rows } = await sql<{ count: number | null }>`
    select sum(entries)::int as count from counts
    where board = ${board} and width = ${widthsOf(board)[0]}
  `.execute(db);
  return rows[0]?.count ?? 0;
}
