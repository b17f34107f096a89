import { isOpenDaily, showsOn } from "@tixy/rules";
import type { Viewer } from "@tixy/service-kit";
import { sql } from "kysely";
import { type Game, seatOf } from "./game.ts";
import type { Database } from "./tables.ts";

/** Whether it is its player's best on a board that it competes on, and they show on that board. */
async function standsOnABoard(db: Database, gameId: string): Promise<boolean> {
  const { rows } = await sql<{ board: string; sharing: boolean }>`
    select board, sharing from seats as seat
    join players on players.id = seat.player_id
    cross join unnest(seat.boards) as board
    where seat.game_id = ${gameId} and not exists (
      select from seats as better
      where better.player_id = seat.player_id and better.boards <> '{}'
        and better.rank_key < seat.rank_key and board = any(better.boards)
    )
  `.execute(db);
  return rows.some(({ board, sharing }) => showsOn(board, sharing));
}

export async function maySee(db: Database, game: Game, viewer: Viewer | null, now: Date) {
  if (seatOf(game, viewer) !== undefined) return true;
  return game.mode !== "FRIENDS" && !isOpenDaily(game, now) && standsOnABoard(db, game.id);
}
