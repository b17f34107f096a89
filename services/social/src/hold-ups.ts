import { PATIENCE_MS } from "@tixy/rules";
import {
  askSeats,
  badInput,
  type Dependencies,
  failure,
  readId,
  type SeatState,
} from "@tixy/service-kit";
import type { Selectable } from "kysely";
import { type Table, tableOfMember } from "./seating.ts";
import { signal } from "./signal.ts";
import type { Database, Tables } from "./tables.ts";

// A seat holds its table up from a nudge until it scores that turn.

type Nudge = Selectable<Tables["nudges"]>;

export interface Aim {
  readonly tableId: string;
  readonly playerId: string;
}

export const seatOf = (seats: readonly SeatState[], playerId: string) =>
  seats.find(({ playerIds }) => playerIds.includes(playerId));

export function isLive({ playerId, turn }: Nudge, seats: readonly SeatState[]): boolean {
  const seat = seatOf(seats, playerId);
  return seat?.status === "PLAYING" && seat.turn === turn;
}

export const nudgesAt = (db: Database, tableId: string) =>
  db.selectFrom("nudges").selectAll().where("tableId", "=", tableId).orderBy("playerId").execute();

export const removableAt = ({ pace }: Table, { waitingSince }: Nudge) =>
  waitingSince && new Date(waitingSince.getTime() + PATIENCE_MS[pace]);

/** The seats of a player and of the one whom they aim at. */
export async function sidesOf(dependencies: Dependencies<Tables>, actorId: string, aim: Aim) {
  const table = await tableOfMember(dependencies.db, aim.tableId, actorId);
  const seats = await askSeats(dependencies, { gameId: table.id });
  const playerId = readId(aim.playerId) ?? "";
  const [own, theirs] = [seatOf(seats, actorId), seatOf(seats, playerId)];
  if (!own || own.status === "FORFEITED") throw failure("FORBIDDEN", "You are not playing here.");
  if (!theirs || playerId === actorId)
    throw badInput("playerId", "Name another player at this table.");
  return { table, seats, playerId, own, theirs };
}

/** Tells those who can see the nudge, since `announceLapses` may now no longer find it. */
async function drop(dependencies: Dependencies<Tables>, { tableId, playerId, turn }: Nudge) {
  const { numDeletedRows } = await dependencies.db
    .deleteFrom("nudges")
    .where((where) => where.and({ tableId, playerId, turn }))
    .executeTakeFirstOrThrow();
  if (numDeletedRows > 0) await signal(dependencies, [tableId, playerId]);
}

/** Drops the nudges whose turn has been scored, so that the game is asked only while one is live. */
export async function liveOf(
  dependencies: Dependencies<Tables>,
  nudges: readonly Nudge[],
): Promise<Nudge[]> {
  const live: Nudge[] = [];
  for (const nudge of nudges) {
    if (isLive(nudge, await askSeats(dependencies, { gameId: nudge.tableId }))) live.push(nudge);
    else await drop(dependencies, nudge);
  }
  return live;
}

export async function holdUpsAt(dependencies: Dependencies<Tables>, table: Table) {
  const { db, clock } = dependencies;
  return (await liveOf(dependencies, await nudgesAt(db, table.id))).map((nudge) => {
    const from = removableAt(table, nudge);
    return {
      player: { id: nudge.playerId },
      removableAt: from,
      secondsLeft: from && Math.max(0, Math.ceil((from.getTime() - clock().getTime()) / 1000)),
      votes: nudge.votes.map((id) => ({ id })),
    };
  });
}
