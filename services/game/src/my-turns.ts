import { seatAt, statusOf } from "@tixy/rules";
import type { Viewer } from "@tixy/service-kit";
import DataLoader from "dataloader";
import { sql } from "kysely";
import { type Game, seatOf } from "./game.ts";
import type { Store } from "./store.ts";
import type { Database } from "./tables.ts";

function waitsFor(game: Game, viewer: Viewer): boolean {
  const seat = seatOf(game, viewer);
  return seat !== undefined && statusOf(game.table, seatAt(game.table, seat)) === "PLAYING";
}

/** Finds the tables that wait for a viewer. All of a table's players ask at once, after a score. */
export function createMyTurns(db: Database, store: Store): (viewer: Viewer) => Promise<string[]> {
  const turns = new DataLoader(
    async (viewers: readonly Viewer[]) => {
      const { rows } = await sql<{ id: string }>`
        select distinct game_id as id from seats
        where player_id = any(${viewers.map(({ id }) => id)}::uuid[]) and ended_at is null and at_table
        order by 1
      `.execute(db);
      const games = await store.loadAll(rows.map(({ id }) => id));
      return viewers.map((viewer) =>
        games.filter((game) => waitsFor(game, viewer)).map(({ id }) => id),
      );
    },
    { cache: false },
  );
  return (viewer) => turns.load(viewer);
}
