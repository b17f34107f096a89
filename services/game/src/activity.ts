import { MODES } from "@tixy/rules";
import { sql } from "kysely";
import type { Database } from "./tables.ts";

const HOUR_MS = 3_600_000;

/** How many games of each mode have started in the hour up to `now`. */
export async function startedInLastHour(db: Database, now: Date): Promise<Record<string, number>> {
  const rows = await db
    .selectFrom("games")
    .select(["mode", sql<number>`count(*)::int`.as("games")])
    .where("startedAt", ">", new Date(now.getTime() - HOUR_MS))
    .groupBy("mode")
    .execute();
  const started = new Map(rows.map(({ mode, games }) => [mode, games]));
  return Object.fromEntries(MODES.map((mode) => [mode, started.get(mode) ?? 0]));
}
