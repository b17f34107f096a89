import type { Viewer } from "@tixy/service-kit";
import { sql } from "kysely";
import { type Game, seatOf } from "./game.ts";
import type { Database } from "./tables.ts";

/** Whether its player shares, and has no better result on one of the boards that it competes on. */
async function standsOnABoard(db: Database, gameId: string): Promise<boolean> {
  const { rows } = await sql`
    select from seats as seat
    join players on players.id = seat.player_id and players.sharing
    cross join unnest(seat.boards) as board
    where seat.game_id = ${gameId} and not exists (
      select from seats as better
      where better.player_id = seat.player_id and better.boards <> '{}'
        and better.rank_key < seat.rank_key and board = any(better.boards)
    )
    limit 1
  `.execute(db);
  return rows.length > 0;
}

export async function maySee(db: Database, game: Game, viewer: Viewer | null): Promise<boolean> {
  return seatOf(game, viewer) !== undefined || standsOnABoard(db, game.id);
}
