import type { Database } from "./tables.ts";
import { newToken, tokenId } from "./tokens.ts";

export const RESET_LINK_MINUTES = 60;

/** The token is the link's fragment, which browsers send to no server and so to no log. */
export async function makeResetLink(db: Database, playerId: string, siteUrl: string, now: Date) {
  const token = newToken();
  const expiresAt = new Date(now.getTime() + RESET_LINK_MINUTES * 60_000);
  await db
    .insertInto("resetLinks")
    .values({ id: tokenId(token), playerId, expiresAt })
    .execute();
  return `${siteUrl}/reset-password#${token}`;
}

export function findResetLink(db: Database, token: string, now: Date) {
  return db
    .selectFrom("resetLinks")
    .selectAll()
    .where("id", "=", tokenId(token.trim()))
    .where("expiresAt", ">", now)
    .executeTakeFirst();
}

/** Ends all of a player's links. The one named is kept, as used. */
export async function spendResetLinks(db: Database, playerId: string, usedId = ""): Promise<void> {
  await db
    .deleteFrom("resetLinks")
    .where("playerId", "=", playerId)
    .where("id", "<>", usedId)
    .execute();
  await db.updateTable("resetLinks").set({ used: true }).where("id", "=", usedId).execute();
}

export async function dropExpiredResetLinks(db: Database, now: Date): Promise<void> {
  await db.deleteFrom("resetLinks").where("expiresAt", "<=", now).execute();
}
