import { type Dependencies, PRESENCE_SECONDS, type PresenceReport } from "@tixy/service-kit";
import { sql } from "kysely";
import { signal } from "./signal.ts";
import type { Database, Tables } from "./tables.ts";

/** One report may go missing. */
const staleBefore = (now: Date) => new Date(now.getTime() - 2.5 * PRESENCE_SECONDS * 1000);

/** Tells the open tables and the friends of players who have come or gone. */
async function announce(dependencies: Dependencies<Tables>, playerIds: readonly string[]) {
  if (playerIds.length === 0) return;
  const { rows } = await sql<{ id: string }>`
    select table_id as id from places join tables on tables.id = table_id
    where player_id = any(${playerIds}::uuid[]) and joined and state <> 'FINISHED'
    union
    select player_id from contacts where other_id = any(${playerIds}::uuid[]) and wants
  `.execute(dependencies.db);
  await signal(
    dependencies,
    rows.map(({ id }) => id),
  );
}

export async function recordPresence(dependencies: Dependencies<Tables>, report: PresenceReport) {
  const { gatewayId, present, gone } = report;
  const { rows } = await sql<{ playerId: string }>`
    with went as (
      delete from presence where gateway_id = ${gatewayId} and player_id = any(${gone}::uuid[])
      returning player_id
    ), seen as (
      insert into presence
      select unnest(${present}::uuid[]), ${gatewayId}, ${dependencies.clock()}
      on conflict (player_id, gateway_id) do update set seen_at = excluded.seen_at
      returning player_id
    )
    table went union (table seen except select player_id from presence where gateway_id = ${gatewayId})
  `.execute(dependencies.db);
  await announce(
    dependencies,
    rows.map(({ playerId }) => playerId),
  );
}

export async function dropStalePresence(dependencies: Dependencies<Tables>): Promise<void> {
  const stale = await dependencies.db
    .deleteFrom("presence")
    .where("seenAt", "<", staleBefore(dependencies.clock()))
    .returning("playerId")
    .execute();
  await announce(
    dependencies,
    stale.map(({ playerId }) => playerId),
  );
}

export async function areOnline(db: Database, playerIds: readonly string[]): Promise<boolean[]> {
  const rows = await db
    .selectFrom("presence")
    .select("playerId")
    .where("playerId", "=", sql<string>`any(${playerIds}::uuid[])`)
    .execute();
  const online = new Set(rows.map(({ playerId }) => playerId));
  return playerIds.map((id) => online.has(id));
}
