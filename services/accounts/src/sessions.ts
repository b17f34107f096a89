import { DAY_MS } from "@tixy/rules";
import { SESSION_DAYS, type Session, type Viewer } from "@tixy/service-kit";
import { isGuest, type Player } from "./players.ts";
import type { Database } from "./tables.ts";
import { newToken, tokenId } from "./tokens.ts";

/** Enough to cover any wait for `guest.absorbed`, and few enough to travel in a header. */
const ABSORBED_GUESTS_CARRIED = 20;

const oldestLiveRenewal = (now: Date) => new Date(now.getTime() - SESSION_DAYS * DAY_MS);

async function viewerOf(
  db: Database,
  player: Pick<Player, "id" | "nameKey">,
  sessionId: string,
): Promise<Viewer> {
  const absorbed = await db
    .selectFrom("players")
    .select("id")
    .where("absorbedBy", "=", player.id)
    .orderBy("absorbedAt", "desc")
    .limit(ABSORBED_GUESTS_CARRIED)
    .execute();
  return {
    id: player.id,
    guest: isGuest(player),
    absorbed: absorbed.map(({ id }) => id),
    sessionId,
  };
}

export async function startSession(db: Database, player: Player, now: Date): Promise<Session> {
  const token = newToken();
  const id = tokenId(token);
  await db.insertInto("sessions").values({ id, playerId: player.id, renewedAt: now }).execute();
  return { token, viewer: await viewerOf(db, player, id) };
}

/** Who a token stands for. Use renews a session once a day, and the gateway then renews the cookie. */
export async function resolveSession(db: Database, token: string, now: Date) {
  const id = tokenId(token);
  const session = await db
    .selectFrom("sessions")
    .innerJoin("players", "players.id", "playerId")
    .select(["players.id", "nameKey", "renewedAt"])
    .where("sessions.id", "=", id)
    .where("renewedAt", ">", oldestLiveRenewal(now))
    .executeTakeFirst();
  if (!session) return { viewer: null, renewed: false };
  const renewed = now.getTime() - session.renewedAt.getTime() > DAY_MS;
  if (renewed)
    await db.updateTable("sessions").set({ renewedAt: now }).where("id", "=", id).execute();
  return { viewer: await viewerOf(db, session, id), renewed };
}

export async function endSession(db: Database, sessionId: string): Promise<void> {
  await db.deleteFrom("sessions").where("id", "=", sessionId).execute();
}

export async function endSessionsOf(db: Database, playerId: string, except = ""): Promise<void> {
  await db
    .deleteFrom("sessions")
    .where("playerId", "=", playerId)
    .where("id", "<>", except)
    .execute();
}

export async function dropExpiredSessions(db: Database, now: Date): Promise<void> {
  await db.deleteFrom("sessions").where("renewedAt", "<=", oldestLiveRenewal(now)).execute();
}
