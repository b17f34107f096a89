import { type Day, MODES, type Mode, sum } from "@tixy/rules";
import type { Clock } from "@tixy/service-kit";
import { sql } from "kysely";
import { earningPipsOn } from "./closing.ts";
import type { Database } from "./tables.ts";

const MINUTE_MS = 60_000;
/** A game is stored within moments of its start, so any older minute is complete. */
const OPEN_MINUTES = 2;

/**
 * Gives how many games of each mode have started in the last 60 minutes, this one included. It
 * remembers the complete minutes, so a busy site's hour is not counted afresh at each reading.
 */
export function startedInLastHour(db: Database, clock: Clock) {
  let known = { before: 0, counts: [] as { minute: number; mode: Mode; games: number }[] };
  return async (): Promise<Record<string, number>> => {
    const now = Math.floor(clock().getTime() / MINUTE_MS);
    const first = now - 59;
    const from = Math.max(first, Math.min(known.before, now));
    const kept = known.counts.filter(({ minute }) => minute >= first && minute < from);
    const fresh = await db
      .selectFrom("games")
      .select(sql<number>`floor(date_part('epoch', started_at) / 60)`.as("minute"))
      .select(["mode", sql<number>`count(*)::int`.as("games")])
      .where("startedAt", ">=", new Date(from * MINUTE_MS))
      .groupBy(["minute", "mode"])
      .execute();
    const counts = [...kept, ...fresh];
    known = { before: now + 1 - OPEN_MINUTES, counts };
    const gamesOf = (mode: Mode) => sum(counts.map((row) => (row.mode === mode ? row.games : 0)));
    return Object.fromEntries(MODES.map((mode) => [mode, gamesOf(mode)]));
  };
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
