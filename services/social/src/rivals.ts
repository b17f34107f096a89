import { lock } from "@tixy/events";
import { sql } from "kysely";
import type { Database, Tables } from "./tables.ts";

type Result = Tables["results"];

/** Stores one table's results, unless they are old news, and keeps its players' wins in step. */
export function storeResults(db: Database, tableId: string, results: readonly Result[]) {
  return db.transaction().execute(async (transaction) => {
    await lock(transaction, `results of ${tableId}`);
    const known = await transaction
      .selectFrom("results")
      .select(["voided", "version"])
      .where("tableId", "=", tableId)
      .executeTakeFirst();
    const [news] = results;
    if (!news || (known && known.version >= news.version)) return;
    const { voided, version } = news;
    await transaction
      .insertInto("results")
      .values(results)
      .onConflict((conflict) =>
        conflict.columns(["tableId", "playerId"]).doUpdateSet({ voided, version }),
      )
      .execute();
    const change = Number(!voided) - Number(known?.voided === false);
    if (change === 0) return;
    // Partners share a rank, so their games count for neither. The order rules out a deadlock.
    await sql`
      insert into rivals (player_id, other_id, wins)
      select winner.player_id, loser.player_id, ${change}
      from results as winner join results as loser using (table_id)
      where table_id = ${tableId} and winner.rank < loser.rank
      order by 1, 2
      on conflict (player_id, other_id) do update set wins = rivals.wins + excluded.wins
    `.execute(transaction);
  });
}

export async function headToHead(db: Database, playerId: string, otherId: string) {
  const pair = [playerId, otherId];
  const rows = await db
    .selectFrom("rivals")
    .select(["playerId", "wins"])
    .where("playerId", "in", pair)
    .where("otherId", "in", pair)
    .execute();
  const winsOf = (id: string) => rows.find((row) => row.playerId === id)?.wins ?? 0;
  return { wins: winsOf(playerId), losses: winsOf(otherId) };
}
