import { type Day, monthOf, sum } from "@tixy/rules";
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
