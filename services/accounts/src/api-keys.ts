import { type Dependencies, SESSIONS_CHANGED } from "@tixy/service-kit";
import type { Tables } from "./tables.ts";
import { newToken, tokenId } from "./tokens.ts";

/** One key to an account, so that more keys buy no more calls, and a retry leaves no stray one. */
export function createApiKeys({ db, clock, live }: Dependencies<Tables>) {
  return {
    async of(playerId: string) {
      const key = db
        .selectFrom("apiKeys")
        .select(["hint", "createdAt"])
        .where("playerId", "=", playerId);
      return (await key.executeTakeFirst()) ?? null;
    },

    async replace(playerId: string): Promise<string> {
      const token = `tixy_${newToken()}`;
      const key = { id: tokenId(token), hint: token.slice(-4), createdAt: clock() };
      await db
        .insertInto("apiKeys")
        .values({ playerId, ...key })
        .onConflict((conflict) => conflict.column("playerId").doUpdateSet(key))
        .execute();
      await live.signal(SESSIONS_CHANGED, playerId);
      return token;
    },

    async revoke(playerId: string): Promise<void> {
      await db.deleteFrom("apiKeys").where("playerId", "=", playerId).execute();
      await live.signal(SESSIONS_CHANGED, playerId);
    },

    /** Whose key this is. A key raises a rate limit, and opens nothing of the account. */
    async resolve(token: string) {
      const owner = db
        .selectFrom("apiKeys")
        .innerJoin("players", "players.id", "playerId")
        .select("players.id")
        .where("apiKeys.id", "=", tokenId(token))
        .where("suspendedAt", "is", null);
      return { viewer: (await owner.executeTakeFirst()) ?? null };
    },
  };
}
