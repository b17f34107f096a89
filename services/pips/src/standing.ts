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

export function totalled({ version, ...data }: Totals, time: Date): NewEvent {
  return { type: "pips.totalled", key: data.playerId, version, time, data };
}

/** Works out every total afresh from the whole ledger, and announces those that have changed. */
export async function rebuildTotals(transaction: Database, emit: Emit, through: Day, time: Date) {
  const { rows } = await sql<Totals>`
    with months as (
      select player_id, to_char(day, 'YYYY-MM') as month, sum(half_pips) as half_pips
      from ledger where day <= ${through} group by 1, 2
    ), totals as (
      select player_id, jsonb_object_agg(month, half_pips) as by_month from months group by 1
    )
    update standings set by_month = totals.by_month, version = version + 1
    from totals
    where standings.player_id = totals.player_id and standings.by_month <> totals.by_month
    returning standings.player_id, standings.by_month, version
  `.execute(transaction);
  await emit(rows.map((row) => totalled(row, time)));
}

export async function recordDeletion(db: Database, { data, time }: Event<"player.deleted">) {
  await db
    .insertInto("deletedPlayers")
    .values({ id: data.playerId, day: dayOf(time) })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}
