import { randomUUID } from "node:crypto";
import type { Emit } from "@tixy/events";
import type { Dependencies } from "@tixy/service-kit";
import { type Selectable, sql, type Updateable } from "kysely";
import { changed } from "./facts.ts";
import { DELETED_NAME, GUEST_NAME, keyOf } from "./names.ts";
import type { Database, Tables } from "./tables.ts";

export type Player = Selectable<Tables["players"]>;

/** A deleted account has only the first two. */
export type PublicPlayer = Pick<Player, "id" | "name"> & { createdAt?: Date };

export const isGuest = (player: Pick<Player, "nameKey">) => player.nameKey === null;

const players = (db: Database) => db.selectFrom("players").selectAll();

export function playerById(db: Database, id: string): Promise<Player | undefined> {
  return players(db).where("id", "=", id).executeTakeFirst();
}

/** In the order of `ids`, with null for one that has been deleted. */
export async function playersByIds(db: Database, ids: readonly string[]) {
  const rows = await players(db).where("id", "=", sql<string>`any(${ids}::uuid[])`).execute();
  const found = new Map(rows.map((player) => [player.id, player]));
  return ids.map((id) => found.get(id) ?? null);
}

export async function namesOf(db: Database, ids: readonly string[]): Promise<string[]> {
  return (await playersByIds(db, ids)).map((player) => player?.name ?? DELETED_NAME);
}

export async function hasAccount(db: Database, id: string): Promise<{ exists: boolean }> {
  const player = await playerById(db, id);
  return { exists: player !== undefined && !isGuest(player) };
}

export function playerByName(db: Database, name: string): Promise<Player | undefined> {
  return players(db).where("nameKey", "=", keyOf(name)).executeTakeFirst();
}

export function idsOf(db: Database, names: readonly string[]): Promise<(string | null)[]> {
  return Promise.all(names.map(async (name) => (await playerByName(db, name))?.id ?? null));
}

export function playersStartingWith(db: Database, text: string, limit: number): Promise<Player[]> {
  const key = keyOf(text);
  return players(db)
    .where("nameKey", ">=", key)
    .where("nameKey", "<", key && `${key}\u{10ffff}`)
    .orderBy("nameKey")
    .limit(limit)
    .execute();
}

/** `login` is a name or an email address. */
export function playerByLogin(db: Database, login: string): Promise<Player | undefined> {
  const key = keyOf(login);
  return players(db)
    .where(key.includes("@") ? "emailKey" : "nameKey", "=", key)
    .executeTakeFirst();
}

/** Holds the row until the transaction ends. */
export function lockPlayer(transaction: Database, id: string): Promise<Player | undefined> {
  return players(transaction).where("id", "=", id).forNoKeyUpdate().executeTakeFirst();
}

export function addGuest(db: Database, now: Date): Promise<Player> {
  return db
    .insertInto("players")
    .values({ id: randomUUID(), name: GUEST_NAME, createdAt: now })
    .returningAll()
    .executeTakeFirstOrThrow();
}

export function updatePlayer(
  db: Database,
  id: string,
  change: Updateable<Tables["players"]>,
): Promise<Player> {
  return db
    .updateTable("players")
    .set({ ...change, version: sql`version + 1` })
    .where("id", "=", id)
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** For a change to what the other services know of an account: its name or its sharing. */
export async function updateAndAnnounce(
  { transaction, emit, now }: { transaction: Database; emit: Emit; now: Date },
  id: string,
  change: Updateable<Tables["players"]>,
): Promise<Player> {
  const player = await updatePlayer(transaction, id, change);
  await emit(changed(player, now));
  return player;
}

export function setSharing({ outbox, clock }: Dependencies<Tables>, id: string, sharing: boolean) {
  return outbox.transaction((transaction, emit) =>
    updateAndAnnounce({ transaction, emit, now: clock() }, id, { sharing }),
  );
}
