import type { Emit, Event, NewEvent } from "@tixy/events";
import { type Day, dayOf, monthOf, sum } from "@tixy/rules";
import { sql } from "kysely";
import { PIP } from "./awards.ts";
import type { Database } from "./tables.ts";

export interface Standing {
  readonly playerId: string;
  readonly lifetime: number;
  readonly month: number;
  readonly pending: number;
}

export async function standingsOf(db: Database, playerIds: readonly string[], today: Day) {
  const rows = await db
    .selectFrom("standings")
    .selectAll()
    .where("playerId", "=", sql<string>`any(${playerIds}::uuid[])`)
    .execute();
  return playerIds.map((playerId): Standing => {
    const { halfPips = 0, byMonth = {} } = rows.find((row) => row.playerId === playerId) ?? {};
    const lifetime = sum(Object.values(byMonth)) / PIP;
    const month = (byMonth[monthOf(today)] ?? 0) / PIP;
    return { playerId, lifetime, month, pending: halfPips / PIP - lifetime };
  });
}

interface Totals {
  readonly playerId: string;
  readonly byMonth: Record<string, number>;
  readonly version: number;
}

export function totalled(players: Totals[], time: Date): NewEvent {
  const key = players[0]?.playerId ?? "";
  return { type: "pips.totalled", key, version: 1, time, data: { players } };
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

export async function recordDeletion(db: Database, { data, time }: Event<"player.deleted">) {
  await db
    .insertInto("deletedPlayers")
    .values({ id: data.playerId, day: dayOf(time) })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}
