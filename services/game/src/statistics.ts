import { CPU_LEVELS, FACES, sum, VARIANT_IDS, type VariantId } from "@tixy/rules";
import { seatId } from "@tixy/service-kit";
import { sql } from "kysely";
import type { Database } from "./tables.ts";
import { FACE_COLUMNS, type Tally, talliesOf } from "./tallies.ts";

export type Statistics = Awaited<ReturnType<typeof statisticsOf>>;

/**
 * The last few of a player's finished games by one column. `ids` are those that their games may be
 * stored under, and each gets an index scan of its own, so a long history is never sorted.
 */
const lastBy = (
  column: string,
  count: number,
  ids: readonly string[],
  variant: unknown,
  now: Date,
) => sql`
  select theirs.* from unnest(${ids}::uuid[]) as ids (id)
  cross join lateral (
    select game_id, seat, ended_at, total from seats
    where player_id = ids.id and variant = ${variant} and counts_from <= ${now} and not forfeited
    order by ${sql.ref(column)} desc limit ${count}
  ) as theirs
  order by ${sql.ref(column)} desc limit ${count}
`;

export async function statisticsOf(db: Database, ids: readonly string[], now: Date) {
  const { rows } = await sql<Tally & { best: number | null }>`
    select *, (select total from (${lastBy("total", 1, ids, sql`subject`, now)}) as top) as best
    from (${talliesOf(ids, now)}) as tally
  `.execute(db);
  const about = (subject: string) => rows.filter((row) => row.subject === subject);

  const variants = VARIANT_IDS.flatMap((variant) =>
    about(variant)
      .filter(({ games, forfeits }) => games + forfeits > 0)
      .map((row) => {
        const faces = FACE_COLUMNS.map((column) => row[column]);
        const mean = row.games > 0 ? row.points / row.games : null;
        return { ...row, variant, faces, mean, diceRolled: sum(faces) };
      }),
  );
  return {
    ids,
    variants,
    facesThrown: FACES.map((face) => sum(variants.map(({ faces }) => faces[face - 1] ?? 0))),
    againstCpu: CPU_LEVELS.flatMap((level) =>
      about(level).flatMap(({ wins, losses }) =>
        wins + losses > 0 ? { level, wins, losses } : [],
      ),
    ),
  };
}

export async function scoresOf(
  db: Database,
  ids: readonly string[],
  { variant, last }: { variant: VariantId; last: number },
  now: Date,
) {
  const { rows } = await sql<{ gameId: string; seat: number; endedAt: Date; total: number }>`
    ${lastBy("endedAt", last, ids, variant, now)}
  `.execute(db);
  return rows.reverse().map(({ endedAt: finishedAt, ...score }) => ({
    ...score,
    finishedAt,
    seatId: seatId(score.gameId, score.seat),
  }));
}
