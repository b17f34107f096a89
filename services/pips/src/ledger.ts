import { day, type PageArguments, readPlace, serial, toPage } from "@tixy/service-kit";
import { sql } from "kysely";
import { z } from "zod";
import { type Line, PIP } from "./awards.ts";
import { grantMilestones } from "./badges.ts";
import type { Database } from "./tables.ts";

const place = z.tuple([day, serial]);

/** Adds the lines that are not there yet, with the live sums and badges that follow from them. */
export async function writeLines(transaction: Database, lines: readonly Line[], now: Date) {
  if (lines.length === 0) return;
  const { rows } = await sql<{ playerId: string; halfPips: number }>`
    with added as (
      insert into ledger (player_id, day, subject, revision, cause, half_pips, game_id, reason)
      select * from json_to_recordset(${JSON.stringify(lines)}) as line (
        "playerId" uuid, day date, subject text, revision int, cause text, "halfPips" int,
        "gameId" uuid, reason text
      )
      on conflict do nothing
      returning player_id, half_pips
    )
    insert into standings (player_id, half_pips)
    select player_id, sum(half_pips) from added group by player_id order by player_id
    on conflict (player_id) do update set half_pips = standings.half_pips + excluded.half_pips
    returning player_id, half_pips
  `.execute(transaction);
  await grantMilestones(transaction, rows, now);
}

const awardsOf = (db: Database, playerId: string) =>
  db
    .selectFrom("ledger")
    .select(["id", "day", "cause", "gameId", "reason"])
    .select(sql<number>`half_pips::float / ${PIP}`.as("amount"))
    .where("playerId", "=", playerId);

export function awardsForGame(db: Database, playerId: string, gameId: string) {
  return awardsOf(db, playerId).where("gameId", "=", gameId).orderBy("id").execute();
}

export async function activityOf(db: Database, playerId: string, page: PageArguments) {
  const after = readPlace(page, place);
  const rows = await awardsOf(db, playerId)
    .where(after ? sql<boolean>`(day, id) < (${after[0]}, ${after[1]})` : sql.lit(true))
    .orderBy("day", "desc")
    .orderBy("id", "desc")
    .limit(page.first + 1)
    .execute();
  return toPage(rows, page.first, (line) => [line.day, line.id]);
}
