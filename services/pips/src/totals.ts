import type { Emit } from "@tixy/events";
import type { Day } from "@tixy/rules";
import { sql } from "kysely";
import { totalled } from "./facts.ts";
import type { Database } from "./tables.ts";

export interface Totals {
  readonly playerId: string;
  readonly byMonth: Record<string, number>;
  readonly version: number;
}

/** A query that works out every total afresh from the whole ledger, and gives those that differ. */
export const changedTotals = (through: Day) => sql<Totals>`
  with months as (
    select player_id, date_trunc('month', day::timestamp) as month, sum(half_pips) as half_pips
    from ledger where day <= ${through} group by 1, 2
  ), totals as (
    select player_id, jsonb_object_agg(to_char(month, 'YYYY-MM'), half_pips) as by_month
    from months group by 1
  )
  select player_id, totals.by_month, version + 1 as version
  from totals join standings using (player_id)
  where standings.by_month <> totals.by_month
  order by player_id
`;

export async function storeTotals(transaction: Database, emit: Emit, totals: Totals[], time: Date) {
  const { rows } = await sql<Totals>`
    update standings set by_month = news."byMonth", version = news.version
    from json_to_recordset(${JSON.stringify(totals)})
      as news ("playerId" uuid, "byMonth" jsonb, version int)
    where player_id = news."playerId" and standings.version < news.version
    returning player_id, by_month, standings.version
  `.execute(transaction);
  await emit(totalled(rows, time));
}
