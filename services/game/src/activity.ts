import { type Day, MODES, type Mode } from "@tixy/rules";
import { sql } from "kysely";
import { earningPipsOn } from "./closing.ts";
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

const TOP_RESULTS = 10;

/** The best of a day's results that earn pips, voided ones and unshared ones too. */
export function topResults(db: Database, { day, mode }: { day: Day; mode?: Mode | null }) {
  return earningPipsOn(db, day)
    .innerJoin("games", "games.id", "gameId")
    .where("mode", "in", mode ? [mode] : MODES)
    .select(["gameId", "seat", "playerId", "mode", "sameDice", "total", "tixys"])
    .select(["endedAt as finishedAt", sql<boolean>`void_reason is not null`.as("voided")])
    .orderBy("rankKey")
    .limit(TOP_RESULTS)
    .execute();
}
