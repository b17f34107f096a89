import { diceFromSeed, hashSeed, history, newTable, readMove, VARIANTS } from "@tixy/rules";
import { type Selectable, sql } from "kysely";
import type { Game } from "./game.ts";
import type { Database, Tables } from "./tables.ts";

/** A row of `seats`, as JSON. */
type Sitter = [seat: number, part: number, id: string, endedAt: string | null, asGuest: boolean];

export type Row = Selectable<Tables["games"]> & { readonly sitters: readonly Sitter[] };

export async function readRows(db: Database, ids: readonly string[]): Promise<Row[]> {
  const { rows } = await sql<Row>`
    select *, (
      select json_agg(json_build_array(seat, part, player_id, ended_at, ended_as_guest) order by seat)
      from seats where game_id = games.id
    ) as sitters
    from games where id = any(${ids}::uuid[])
  `.execute(db);
  return rows;
}

/** `known` is the same game as it was last seen, which saves replaying its moves up to there. */
export function gameFrom(row: Row, known: Game | undefined): Game {
  const { id, variant, mode, sameDice, teams, announcesTurns, cpus, version, sitters } = row;
  const seed = row.seed.toString("hex");
  const occupants = sitters
    .filter(([, part]) => part === 0)
    .map(([seat, , playerId, endedAt, endedAsGuest]) => ({
      playerId,
      partnerId: sitters.find(([other, part]) => other === seat && part === 1)?.[2] ?? null,
      endedAt: endedAt === null ? null : new Date(endedAt),
      endedAsGuest,
    }));
  const seats = occupants.length + cpus.length;
  const from =
    known && known.version <= version
      ? known
      : {
          dice: diceFromSeed(seed),
          seedHash: hashSeed(seed),
          moves: [],
          table: newTable(VARIANTS[variant], { seats, sameDice, teams }),
        };
  const words = known?.version === version ? [] : row.moves.split(" ").slice(from.moves.length, -1);
  const steps = history(from.table, words.map(readMove), from.dice);
  // Without each step's table, which would be most of a remembered game's size.
  const newMoves = steps.map(({ seat, move, turn, dice }) => ({ seat, move, turn, dice }));
  return {
    id,
    variant,
    mode,
    sameDice,
    teams,
    announcesTurns,
    occupants,
    cpus,
    startedAt: row.startedAt,
    originalId: row.originalId,
    voided: row.voidReason !== null,
    version,
    seed,
    seedHash: from.seedHash,
    dice: from.dice,
    moves: newMoves.length > 0 ? [...from.moves, ...newMoves] : from.moves,
    table: steps.at(-1)?.table ?? from.table,
  };
}
