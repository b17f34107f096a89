import {
  askSeats,
  type Dependencies,
  failure,
  orderForfeit,
  type SeatState,
} from "@tixy/service-kit";
import { sql } from "kysely";
import { type Aim, isLive, liveOf, nudgesAt, removableAt, seatOf, sidesOf } from "./hold-ups.ts";
import { changeTable, loadTable, type Table } from "./seating.ts";
import type { Database, Tables } from "./tables.ts";

async function overdueAt(db: Database, table: Table, seats: readonly SeatState[], now: Date) {
  return (await nudgesAt(db, table.id)).filter((nudge) => {
    const from = removableAt(table, nudge);
    return isLive(nudge, seats) && from && from <= now;
  });
}

/** Forfeits each overdue seat against which every seat with a say has voted. */
async function removeAgreed(
  dependencies: Dependencies<Tables>,
  table: Table,
  seats: readonly SeatState[],
): Promise<void> {
  const { db, clock } = dependencies;
  const overdue = await overdueAt(db, table, seats, clock());
  const holds = ({ playerIds }: SeatState, ids: readonly string[]) =>
    playerIds.some((id) => ids.includes(id));
  const absent = overdue.map(({ playerId }) => playerId);
  // Waiting for a seat that is overdue itself, or has finished and left, would freeze the table.
  const voters = seats.filter(
    (seat) => seat.status !== "FORFEITED" && holds(seat, table.memberIds) && !holds(seat, absent),
  );
  for (const { playerId, votes } of overdue) {
    const seat = seatOf(seats, playerId);
    if (!seat || voters.length === 0 || !voters.every((voter) => holds(voter, votes))) continue;
    const order = { gameId: table.id, seat: seats.indexOf(seat), move: seat.move };
    await orderForfeit(dependencies, order);
  }
}

export async function voteToRemove(
  dependencies: Dependencies<Tables>,
  voterId: string,
  aim: Aim,
): Promise<Table> {
  const { table, seats, playerId, own, theirs } = await sidesOf(dependencies, voterId, aim);
  if (theirs.status === "FORFEITED") return table;
  if (own === theirs) throw failure("FORBIDDEN", "To give up your own seat, leave the table.");
  await changeTable(dependencies, table.id, async (transaction) => {
    const overdue = await overdueAt(transaction, table, seats, dependencies.clock());
    const nudge = overdue.find((one) => one.playerId === playerId);
    if (!nudge)
      throw failure("FORBIDDEN", "That player has not kept you waiting long enough since a nudge.");
    await transaction
      .updateTable("nudges")
      .set({ votes: [...new Set([...nudge.votes, voterId])] })
      .where((where) => where.and({ tableId: table.id, playerId }))
      .execute();
  });
  await removeAgreed(dependencies, table, seats);
  return table;
}

/** A vote can carry with no new voter: another seat leaves or falls overdue, or an outage ends. */
export async function countVotes(dependencies: Dependencies<Tables>): Promise<void> {
  const { db } = dependencies;
  const voted = db.selectFrom("nudges").selectAll().where(sql<boolean>`votes <> '{}'`);
  for (const { tableId } of await liveOf(dependencies, await voted.execute())) {
    const table = await loadTable(db, tableId);
    if (table)
      await removeAgreed(dependencies, table, await askSeats(dependencies, { gameId: tableId }));
  }
}
