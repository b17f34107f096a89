import { sql } from "kysely";
import { recount } from "./counts.ts";
import type { Database, Tables } from "./tables.ts";

export type Row = Tables["entries"];

export const entriesOf = (db: Database, playerIds: readonly string[]) =>
  db
    .selectFrom("entries")
    .selectAll()
    .where("playerId", "=", sql<string>`any(${playerIds}::uuid[])`);

const isShown = ({ name }: Row) => name !== null;

/**
 * The only way that entries change, so that the counts follow. `gone` are as they were read while
 * their players were held. It must be the transaction's last step, for the reason at `recount`.
 */
export async function replaceEntries(transaction: Database, gone: Row[], come: Row[]) {
  if (gone.length > 0) {
    const [playerIds, boards] = [gone.map((row) => row.playerId), gone.map((row) => row.board)];
    await sql`
      delete from entries using unnest(${playerIds}::uuid[], ${boards}::text[]) as gone (id, board)
      where player_id = gone.id and entries.board = gone.board
    `.execute(transaction);
  }
  if (come.length > 0) {
    await sql`
      insert into entries (
        board, player_id, name, rank_key, score, tixys, dice_rolled, finished_at, secret_until, game_id
      )
      select * from json_to_recordset(${JSON.stringify(come)}) as entry (
        board text, "playerId" uuid, name text, "rankKey" text, score float, tixys int,
        "diceRolled" int, "finishedAt" timestamptz, "secretUntil" timestamptz, "gameId" uuid
      )
    `.execute(transaction);
  }
  await recount(transaction, gone.filter(isShown), come.filter(isShown));
}
