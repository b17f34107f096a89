import {
  badInput,
  type Dependencies,
  failure,
  orderForfeit,
  orderGame,
  readId,
} from "@tixy/service-kit";
import {
  changeTable,
  everyoneAt,
  loadTable,
  removePlace,
  requireHostOfLobby,
  type Table,
} from "./seating.ts";
import type { Tables } from "./tables.ts";

// Starting a table's game, and getting up from it.

function seatsFor({ memberIds, hostId, teams }: Table, partner: string | null | undefined) {
  if (memberIds.length < 2) throw failure("FORBIDDEN", "Wait until a second player has joined.");
  if (!teams) return memberIds.map((id) => [id]);
  if (memberIds.length % 2) throw failure("FORBIDDEN", "Teams need two or four players.");
  const others = memberIds.filter((id) => id !== hostId);
  const partnerId = partner ? others.find((id) => id === readId(partner)) : others[0];
  if (!partnerId) throw badInput("partnerId", "Choose a partner who is at the table.");
  return [[hostId, partnerId], others.filter((id) => id !== partnerId)].filter(
    (team) => team.length,
  );
}

/** Has the game made, if the table has started and that is still to do. */
async function order(dependencies: Dependencies<Tables>, table: Table): Promise<Table> {
  const { id, variant, sameDice, teams, seats, commentator: announcesTurns } = table;
  if (!seats || table.ordered) return table;
  const start = { mode: "FRIENDS", startedAt: dependencies.clock().toISOString() } as const;
  await orderGame(dependencies, { id, ...start, variant, sameDice, teams, seats, announcesTurns });
  const changed = await changeTable(dependencies, id, (transaction) =>
    transaction.updateTable("tables").set({ ordered: true }).where("id", "=", id).execute(),
  );
  return changed.table;
}

export async function startTable(
  dependencies: Dependencies<Tables>,
  hostId: string,
  { tableId, partnerId }: { tableId: string; partnerId?: string | null | undefined },
): Promise<Table> {
  const { table } = await changeTable(dependencies, tableId, async (transaction, table) => {
    if (table.seats && table.hostId === hostId && table.memberIds.includes(hostId)) return;
    requireHostOfLobby(table, hostId);
    await transaction
      .updateTable("tables")
      .set({ state: "PLAYING", seats: JSON.stringify(seatsFor(table, partnerId)) })
      .where("id", "=", table.id)
      .execute();
    for (const playerId of table.invitedIds) await removePlace(transaction, table.id, playerId);
  });
  return order(dependencies, table);
}

/** Finishes the starts that a crash or an outage cut short. */
export async function orderWaitingGames(dependencies: Dependencies<Tables>): Promise<void> {
  const { db } = dependencies;
  const waiting = db
    .selectFrom("tables")
    .select("id")
    .where("state", "=", "PLAYING")
    .where("ordered", "=", false);
  for (const { id } of await waiting.execute()) {
    const table = await loadTable(db, id);
    if (table) await order(dependencies, table);
  }
}

/** The seat is forfeited before the place goes, so a failure between the two freezes nobody. */
export async function leaveTable(
  dependencies: Dependencies<Tables>,
  playerId: string,
  tableId: string,
) {
  const found = await loadTable(dependencies.db, tableId);
  if (!found || !everyoneAt(found).includes(playerId)) return;
  const seat = found.seats?.findIndex((playerIds) => playerIds.includes(playerId)) ?? -1;
  if (seat >= 0)
    await orderForfeit(dependencies, { gameId: (await order(dependencies, found)).id, seat });

  const { result: startedMeanwhile } = await changeTable(
    dependencies,
    found.id,
    async (transaction, table) => {
      if (table.seats && !found.seats) return true;
      await removePlace(transaction, table.id, playerId);
      const [heir] = table.memberIds.filter((id) => id !== playerId);
      if (!heir && table.seats) {
        // The row stays, since its game keeps the id: a rematch under that id could never start.
        await transaction.deleteFrom("messages").where("tableId", "=", table.id).execute();
      } else if (!heir) {
        await transaction.deleteFrom("tables").where("id", "=", table.id).execute();
      } else if (table.hostId === playerId) {
        await transaction
          .updateTable("tables")
          .set({ hostId: heir })
          .where("id", "=", table.id)
          .execute();
      }
      return false;
    },
  );
  if (startedMeanwhile) await leaveTable(dependencies, playerId, tableId);
}
