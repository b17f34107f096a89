import { randomUUID } from "node:crypto";
import type { Emit } from "@tixy/events";
import { type Selectable, sql, type Updateable } from "kysely";
import { changed } from "./facts.ts";
import { GUEST_NAME, keyOf } from "./names.ts";
import type { Database, Tables } from "./tables.ts";

export type Player = Selectable<Tables["players"]>;

/** A deleted account has only the first two. */
export type PublicPlayer = Pick<Player, "id" | "name"> & { createdAt?: Date };

export const isGuest = (player: Pick<Player, "nameKey">) => player.nameKey === null;

const players = (db: Database) => db.selectFrom("players").selectAll();

export function playerById(db: Database, id: string): Promise<Player | undefined> {
  return players(db).where("id", "=", id).executeTakeFirst();
}

export function playersByIds(db: Database, ids: readonly string[]): Promise<Player[]> {
  return players(db).where("id", "=", sql<string>`any(${ids}::uuid[])`).execute();
}

export function playerByName(db: Database, name: string): Promise<Player | undefined> {
  return players(db).where("nameKey", "=", keyOf(name)).executeTakeFirst();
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

/** Tells the other services of an account's present public state. */
export function announce(emit: Emit, player: Player, time: Date) {
  return emit(changed(player, time));
}
