import { randomBytes, randomUUID } from "node:crypto";
import { lock } from "@tixy/events";
import { MOST_PLAYERS } from "@tixy/rules";
import {
  askIds,
  askSeats,
  badInput,
  checkRequestId,
  checkTeams,
  type Dependencies,
  derivedId,
  failure,
  readId,
  SIZES,
} from "@tixy/service-kit";
import { sql } from "kysely";
import { isBlockedByAny } from "./contacts.ts";
import {
  changeTable,
  everyoneAt,
  loadTable,
  noSuchTable,
  openPlaces,
  removePlace,
  requireHostOfLobby,
  type Table,
  tableOfMember,
} from "./seating.ts";
import { signal } from "./signal.ts";
import type { Database, Tables } from "./tables.ts";

type Settings = Pick<Table, "variant" | "sameDice" | "commentator" | "pace" | "teams">;

const tableFull = () => failure("FORBIDDEN", `This table's ${MOST_PLAYERS} places are taken.`);

/** Hex, since a messenger takes a dash or underscore at the end of a link for punctuation. */
const newCode = () => randomBytes(12).toString("hex");

export const rematchId = (tableId: string) => derivedId("rematch", tableId);

/** A link that was pasted may have picked up spaces. */
export const opens = (table: Table, code: string | null | undefined) =>
  table.state === "LOBBY" && code?.trim() === table.code;

/** Invitations do not count, or strangers could use up a player's room. */
async function requireRoomForTable(transaction: Database, playerId: string): Promise<void> {
  await lock(transaction, `tables of ${playerId}`);
  const { count } = await transaction
    .selectFrom("places")
    .select(sql<number>`count(*)::int`.as("count"))
    .where("playerId", "=", playerId)
    .where(sql<boolean>`joined and not finished`)
    .executeTakeFirstOrThrow();
  if (count < SIZES.openTables) return;
  const message = `You are at ${SIZES.openTables} unfinished tables. Finish or leave one first.`;
  throw failure("FORBIDDEN", message);
}

async function place(transaction: Database, tableId: string, playerId: string, joined: boolean) {
  if (joined) await requireRoomForTable(transaction, playerId);
  const createdAt = transaction.selectFrom("tables").select("createdAt").where("id", "=", tableId);
  await transaction
    .insertInto("places")
    .values({ tableId, playerId, joined, createdAt })
    .onConflict((conflict) =>
      conflict.columns(["tableId", "playerId"]).doUpdateSet({ joined, arrival: sql`default` }),
    )
    .execute();
}

/** Gathering the players of a table. */
export function createLobby(dependencies: Dependencies<Tables>) {
  const { db, clock, limits } = dependencies;

  async function idsOf(hostId: string, names: readonly string[], field: string): Promise<string[]> {
    const ids = await askIds(dependencies, { names });
    const unknown = names[ids.indexOf(null)];
    if (unknown !== undefined) throw badInput(field, `No player is called "${unknown.trim()}".`);
    if (ids.includes(hostId)) throw badInput(field, "You are at the table already.");
    for (const _ of ids) await limits.take("invitationsPerPlayer", hostId);
    return [...new Set(ids as string[])];
  }

  /** Does nothing if the table exists. */
  async function open(
    id: string,
    hostId: string,
    settings: Settings,
    invitedIds: readonly string[],
  ) {
    const { variant, sameDice, commentator, pace, teams } = settings;
    const made = { id, hostId, code: newCode(), createdAt: clock() };
    await db.transaction().execute(async (transaction) => {
      const isNew = await transaction
        .insertInto("tables")
        .values({ ...made, variant, sameDice, commentator, pace, teams })
        .onConflict((conflict) => conflict.doNothing())
        .returning("id")
        .executeTakeFirst();
      if (!isNew) return;
      for (const playerId of [hostId, ...invitedIds]) {
        await place(transaction, id, playerId, playerId === hostId);
      }
      // Last, so that a table which is refused for want of room does not count.
      await limits.take("tablesPerPlayer", hostId);
    });
    await signal(dependencies, [hostId, ...invitedIds]);
  }

  async function join(playerId: string, tableId: string, isWelcome: (table: Table) => boolean) {
    const { table } = await changeTable(dependencies, tableId, async (transaction, table) => {
      if (table.memberIds.includes(playerId)) return;
      if (!table.invitedIds.includes(playerId)) {
        if (!isWelcome(table)) throw noSuchTable();
        if (openPlaces(table) === 0) throw tableFull();
      }
      if (await isBlockedByAny(transaction, playerId, table.memberIds)) {
        throw failure("FORBIDDEN", "You cannot join this table.");
      }
      await place(transaction, table.id, playerId, true);
    });
    return table;
  }

  return {
    async create(
      hostId: string,
      form: Settings & { invite: readonly string[]; requestId?: string | null | undefined },
    ): Promise<Table> {
      checkRequestId(form.requestId);
      checkTeams(form);
      if (form.invite.length >= MOST_PLAYERS) {
        throw badInput("invite", `A table has places for you and ${MOST_PLAYERS - 1} others.`);
      }
      const id = form.requestId ? derivedId("table", hostId, form.requestId) : randomUUID();
      if (!(await loadTable(db, id)))
        await open(id, hostId, form, await idsOf(hostId, form.invite, "invite"));
      return tableOfMember(db, id, hostId);
    },

    async invite(hostId: string, tableId: string, name: string): Promise<Table> {
      const [playerId = ""] = await idsOf(hostId, [name], "name");
      const { table } = await changeTable(dependencies, tableId, async (transaction, table) => {
        requireHostOfLobby(table, hostId);
        if (everyoneAt(table).includes(playerId)) return;
        if (openPlaces(table) === 0) throw tableFull();
        await place(transaction, table.id, playerId, false);
      });
      return table;
    },

    async uninvite(hostId: string, tableId: string, player: string): Promise<Table> {
      const playerId = readId(player) ?? "";
      const { table } = await changeTable(dependencies, tableId, async (transaction, table) => {
        requireHostOfLobby(table, hostId);
        if (playerId === hostId) throw badInput("playerId", "To go yourself, leave the table.");
        if (!everyoneAt(table).includes(playerId)) return;
        await removePlace(transaction, table.id, playerId);
        if (!table.memberIds.includes(playerId)) return;
        // They have seen the link, and could come straight back with it.
        await transaction
          .updateTable("tables")
          .set({ code: newCode() })
          .where("id", "=", table.id)
          .execute();
      });
      return table;
    },

    join: (playerId: string, tableId: string, code: string | null | undefined) =>
      join(playerId, tableId, (table) => opens(table, code)),

    async rematch(playerId: string, tableId: string): Promise<Table> {
      const old = await tableOfMember(db, tableId, playerId);
      const seats = await askSeats(dependencies, { gameId: old.id });
      const isOver =
        seats.length > 0 && seats.every(({ status }) => /FINISHED|FORFEITED/.test(status));
      if (!isOver) throw failure("FORBIDDEN", "A rematch has to wait until this game is over.");
      const id = rematchId(old.id);
      const others = old.memberIds.filter((other) => other !== playerId);
      if (!(await loadTable(db, id))) await open(id, playerId, old, others);
      await signal(dependencies, [old.id]);
      return join(playerId, id, ({ state }) => {
        if (state !== "LOBBY") throw failure("FORBIDDEN", "The rematch has started without you.");
        throw failure("FORBIDDEN", "You have no place at the rematch. Ask its host for one.");
      });
    },
  };
}
