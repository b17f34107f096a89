import { MOST_PLAYERS } from "@tixy/rules";
import {
  type Dependencies,
  failure,
  type PageArguments,
  readId,
  readPlace,
  timeAndId,
  toPage,
} from "@tixy/service-kit";
import { type Selectable, sql } from "kysely";
import { signal } from "./signal.ts";
import type { Database, Tables } from "./tables.ts";

/** A table and who has a place at it, each list in the order of arrival. */
export interface Table extends Selectable<Tables["tables"]> {
  readonly memberIds: readonly string[];
  readonly invitedIds: readonly string[];
}

export const noSuchTable = () => failure("NOT_FOUND", "There is no such table.");

export const everyoneAt = (table: Table) => [...table.memberIds, ...table.invitedIds];

export const openPlaces = (table: Table) => MOST_PLAYERS - everyoneAt(table).length;

const idsWhere = (joined: boolean) => sql<string[]>`array(
  select player_id from places where table_id = tables.id and joined = ${joined} order by arrival
)`;

const tables = (db: Database) =>
  db
    .selectFrom("tables")
    .selectAll()
    .select([idsWhere(true).as("memberIds"), idsWhere(false).as("invitedIds")]);

export async function loadTable(db: Database, tableId: string): Promise<Table | undefined> {
  const id = readId(tableId);
  return id ? tables(db).where("id", "=", id).executeTakeFirst() : undefined;
}

/** An invitation from a host whom the player has blocked is never shown, and the host cannot tell. */
const placesOf = (db: Database, playerId: string) =>
  db
    .selectFrom("places")
    .select("tableId")
    .where("playerId", "=", playerId)
    .where(sql<boolean>`(joined or not exists (
      select from contacts join tables on tables.id = places.table_id
      where contacts.player_id = ${playerId} and other_id = tables.host_id and blocks
    ))`);

export async function findTable(db: Database, tableId: string, playerId: string | undefined) {
  const id = readId(tableId);
  return id && playerId
    ? tables(db)
        .where("id", "=", placesOf(db, playerId).where("tableId", "=", id))
        .executeTakeFirst()
    : undefined;
}

export async function pageOfTables(
  db: Database,
  playerId: string,
  { finished, ...page }: PageArguments & { finished?: boolean | null | undefined },
) {
  const after = readPlace(page, timeAndId);
  const places = placesOf(db, playerId)
    .$if(typeof finished === "boolean", (some) => some.where("finished", "=", sql.lit(!!finished)))
    .where(
      after ? sql<boolean>`(created_at, table_id) < (${after[0]}, ${after[1]})` : sql.lit(true),
    )
    .orderBy("createdAt", "desc")
    .orderBy("tableId", "desc")
    .limit(page.first + 1);
  const rows = await tables(db)
    .where("id", "in", places)
    .orderBy("createdAt", "desc")
    .orderBy("id", "desc")
    .execute();
  return toPage(rows, page.first, ({ createdAt, id }) => [createdAt, id]);
}

/** Runs a change with the table to itself, then tells whoever had or has a place at it. */
export async function changeTable<Result>(
  dependencies: Dependencies<Tables>,
  tableId: string,
  change: (transaction: Database, table: Table) => Promise<Result>,
): Promise<{ result: Result; table: Table }> {
  const id = readId(tableId);
  if (!id) throw noSuchTable();
  const { before, ...changed } = await dependencies.db
    .transaction()
    .execute(async (transaction) => {
      await transaction
        .selectFrom("tables")
        .select("id")
        .where("id", "=", id)
        .forUpdate()
        .execute();
      // Read after the lock, so that its places are those that the last holder left.
      const before = await loadTable(transaction, id);
      if (!before) throw noSuchTable();
      const result = await change(transaction, before);
      return { before, result, table: (await loadTable(transaction, id)) ?? before };
    });
  await signal(dependencies, [id, ...everyoneAt(before), ...everyoneAt(changed.table)]);
  return changed;
}

export function requireMember(table: Table, playerId: string): void {
  if (table.memberIds.includes(playerId)) return;
  if (!table.invitedIds.includes(playerId)) throw noSuchTable();
  throw failure("FORBIDDEN", "Join the table first.");
}

/** The table, if the player has joined it. */
export async function tableOfMember(
  db: Database,
  tableId: string,
  playerId: string,
): Promise<Table> {
  const table = await loadTable(db, tableId);
  if (!table) throw noSuchTable();
  requireMember(table, playerId);
  return table;
}

/** A host's part, which ends with the start. */
export function requireHostOfLobby(table: Table, playerId: string): void {
  requireMember(table, playerId);
  if (table.hostId !== playerId) throw failure("FORBIDDEN", "Only the host can do that.");
  if (table.state !== "LOBBY") throw failure("FORBIDDEN", "This table's game has started.");
}

export async function removePlace(db: Database, tableId: string, playerId: string): Promise<void> {
  await db
    .deleteFrom("places")
    .where("tableId", "=", tableId)
    .where("playerId", "=", playerId)
    .execute();
}
