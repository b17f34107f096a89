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

/** The id of the player whose live link this is. */
export async function ownerOfResetLink(db: Database, token: string, now: Date) {
  const link = await db
    .selectFrom("resetLinks")
    .select("playerId")
    .where("id", "=", tokenId(token.trim()))
    .where("expiresAt", ">", now)
    .executeTakeFirst();
  return link?.playerId;
}

export async function dropResetLinksOf(db: Database, playerId: string): Promise<void> {
  await db.deleteFrom("resetLinks").where("playerId", "=", playerId).execute();
}

export async function dropExpiredResetLinks(db: Database, now: Date): Promise<void> {
  await db.deleteFrom("resetLinks").where("expiresAt", "<=", now).execute();
}
