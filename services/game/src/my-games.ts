import { lock } from "@tixy/events";
import {
  failure,
  type Page,
  type PageArguments,
  readPlace,
  SIZES,
  timeAndId,
  toPage,
  type Viewer,
} from "@tixy/service-kit";
import { sql } from "kysely";
import { idsOf } from "./game.ts";
import type { Database } from "./tables.ts";

/** The ids of a viewer's games, latest start first. */
export async function myGames(
  db: Database,
  viewer: Viewer,
  { finished, ...page }: PageArguments & { finished?: boolean | null | undefined },
): Promise<Page<{ gameId: string }>> {
  const after = readPlace(page, timeAndId);
  const limit = page.first + 1;
  const ended = finished ? sql`and ended_at is not null` : sql`and ended_at is null`;
  // One index scan for each of the viewer's ids, so a long history is never sorted.
  const { rows } = await sql<{ gameId: string; startedAt: Date }>`
    select theirs.* from unnest(${idsOf(viewer)}::uuid[]) as ids (id)
    cross join lateral (
      select game_id, started_at from seats
      where player_id = ids.id
        ${typeof finished === "boolean" ? ended : sql``}
        ${after ? sql`and (started_at, game_id) < (${after[0]}, ${after[1]})` : sql``}
      order by started_at desc, game_id desc limit ${limit}
    ) as theirs
    order by started_at desc, game_id desc limit ${limit}
  `.execute(db);
  return toPage(rows, page.first, ({ startedAt, gameId }) => [startedAt, gameId]);
}

/** Friends Games do not count, nor do Daily Challenges, which a player has no way to be rid of. */
export async function requireRoomForGame(transaction: Database, viewer: Viewer): Promise<void> {
  await lock(transaction, `games of ${viewer.id}`);
  const { rows } = await sql<{ count: number }>`
    select count(distinct game_id)::int from seats join games on games.id = game_id
    where player_id = any(${idsOf(viewer)}::uuid[]) and ended_at is null
      and mode not in ('DAILY', 'FRIENDS')
  `.execute(transaction);
  if (Number(rows[0]?.count) < SIZES.openGames) return;
  const message = `You have ${SIZES.openGames} unfinished games. Finish or abandon one in My Games.`;
  throw failure("FORBIDDEN", message);
}
