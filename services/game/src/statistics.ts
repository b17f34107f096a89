import { CPU_LEVELS, type CpuLevel, FACES, sum, VARIANT_IDS, type VariantId } from "@tixy/rules";
import { seatId } from "@tixy/service-kit";
import { sql } from "kysely";
import type { Database } from "./tables.ts";

export type Statistics = Awaited<ReturnType<typeof statisticsOf>>;

/** `ids` are those that one player's games may be stored under. */
const counted = (db: Database, ids: readonly string[], now: Date) =>
  db.selectFrom("seats").where("playerId", "in", ids).where("countsFrom", "<=", now);

export async function statisticsOf(db: Database, ids: readonly string[], now: Date) {
  const finished = sql`filter (where not forfeited)`;
  const faces = FACES.map((face) => sql`sum(faces_thrown[${sql.lit(face)}])::int`);
  const rows = await counted(db, ids, now)
    .select([
      "variant",
      sql<number>`(count(*) ${finished})::int`.as("games"),
      sql<number>`(count(*) filter (where forfeited))::int`.as("forfeits"),
      sql<number | null>`max(total) ${finished}`.as("best"),
      sql<number | null>`(avg(total) ${finished})::float`.as("mean"),
      sql<number>`sum(tixys)::int`.as("tixys"),
      sql<number[]>`array[${sql.join(faces)}]`.as("faces"),
    ])
    .groupBy("variant")
    .execute();

  return {
    ids,
    variants: VARIANT_IDS.flatMap((variant) => {
      const row = rows.find((played) => played.variant === variant);
      return row ? { ...row, variant, diceRolled: sum(row.faces) } : [];
    }),
    facesThrown: FACES.map((face) => sum(rows.map((row) => row.faces[face - 1] ?? 0))),
  };
}

export async function scoresOf(
  db: Database,
  ids: readonly string[],
  { variant, last }: { variant: VariantId; last: number },
  now: Date,
) {
  const latestFirst = await counted(db, ids, now)
    .select(["gameId", "seat", "endedAt as finishedAt", "total"])
    .where("variant", "=", variant)
    .where("forfeited", "=", false)
    .orderBy("endedAt", "desc")
    .limit(last)
    .$castTo<{ gameId: string; seat: number; finishedAt: Date; total: number }>()
    .execute();
  return latestFirst
    .reverse()
    .map((score) => ({ ...score, seatId: seatId(score.gameId, score.seat) }));
}

export async function cpuRecordOf(db: Database, ids: readonly string[]) {
  const { rows } = await sql<{ level: CpuLevel; wins: number; losses: number }>`
    select level,
      (count(*) filter (where level = any(beat)))::int as wins,
      (count(*) filter (where level = any(lost_to)))::int as losses
    from seats cross join unnest(beat || lost_to) as level
    where player_id = any(${ids}::uuid[])
    group by level
  `.execute(db);
  return CPU_LEVELS.flatMap((level) => rows.filter((row) => row.level === level));
}
