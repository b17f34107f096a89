import { sql } from "kysely";
import { PIP } from "./awards.ts";
import type { BadgeKind } from "./generated/resolvers.ts";
import type { Database } from "./tables.ts";

const MILESTONES = [1200, 1300, 1400, 1500] as const;

interface Grant {
  readonly playerId: string;
  readonly kind: BadgeKind;
}

/** A badge that the player has already keeps its date. */
export async function grant(db: Database, grants: readonly Grant[], now: Date): Promise<void> {
  if (grants.length === 0) return;
  await sql`
    insert into badges (player_id, kind, earned_at)
    select *, ${now}::timestamptz
    from json_to_recordset(${JSON.stringify(grants)}) as badge ("playerId" uuid, kind text)
    on conflict do nothing
  `.execute(db);
}

/** For live sums that have just changed. A milestone stays, even if a correction lowers the sum. */
export function grantMilestones(
  db: Database,
  sums: readonly { playerId: string; halfPips: number }[],
  now: Date,
): Promise<void> {
  const grants = sums.flatMap(({ playerId, halfPips }) =>
    MILESTONES.filter((pips) => halfPips >= pips * PIP).map(
      (pips): Grant => ({ playerId, kind: `PIPS_${pips}` }),
    ),
  );
  return grant(db, grants, now);
}

/**
 * Gives an ended month's crown to everyone level on its top total, and takes it from anyone else.
 * An account that was deleted after the month still holds its place, so its deletion crowns nobody.
 */
export async function crown(transaction: Database, month: string, now: Date): Promise<void> {
  await sql`
    with contenders as (
      select player_id, (by_month ->> ${month})::int as half_pips from standings
      where by_month ? ${month} and not exists (
        select from deleted_players where id = player_id and to_char(day, 'YYYY-MM') <= ${month}
      )
    ), leaders as (
      select player_id from contenders
      where half_pips > 0 and half_pips = (select max(half_pips) from contenders)
    ), deposed as (
      delete from badges where month = ${month} and player_id not in (table leaders)
    )
    insert into badges
    select player_id, 'MONTHLY_POINTS_LEADER', ${month}, ${now}::timestamptz from leaders
    on conflict do nothing
  `.execute(transaction);
}

export async function badgesOf(db: Database, playerIds: readonly string[]) {
  const badges = await db
    .selectFrom("badges")
    .select(["playerId", "kind", "earnedAt", sql<string | null>`nullif(month, '')`.as("month")])
    .where("playerId", "=", sql<string>`any(${playerIds}::uuid[])`)
    .orderBy("earnedAt")
    .orderBy("badges.month")
    .orderBy("kind")
    .execute();
  return playerIds.map((id) => badges.filter(({ playerId }) => playerId === id));
}
