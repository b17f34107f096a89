import { type Dependencies, failure } from "@tixy/service-kit";
import { post } from "./chat.ts";
import { type Aim, liveOf, nudgesAt, sidesOf } from "./hold-ups.ts";
import { mention } from "./mentions.ts";
import { changeTable } from "./seating.ts";
import type { Database, Tables } from "./tables.ts";

const NUDGE_EVERY_MS = 60_000;

async function checkPause(
  db: Database,
  tableId: string,
  senderId: string,
  now: Date,
): Promise<void> {
  const recent = await db
    .selectFrom("messages")
    .select("sentAt")
    .where((where) => where.and({ tableId, authorId: senderId, kind: "NUDGE" }))
    .where("sentAt", ">", new Date(now.getTime() - NUDGE_EVERY_MS))
    .executeTakeFirst();
  if (!recent) return;
  const retryAfterSeconds = Math.ceil(
    (recent.sentAt.getTime() + NUDGE_EVERY_MS - now.getTime()) / 1000,
  );
  throw failure("RATE_LIMITED", "You can nudge once a minute.", { retryAfterSeconds });
}

export async function sendNudge(
  dependencies: Dependencies<Tables>,
  senderId: string,
  aim: Aim,
): Promise<void> {
  const { table, playerId, own, theirs } = await sidesOf(dependencies, senderId, aim);
  if (theirs.status !== "PLAYING") throw failure("FORBIDDEN", "Nobody is waiting for that player.");
  const tableId = table.id;
  await changeTable(dependencies, tableId, async (transaction) => {
    const sentAt = dependencies.clock();
    await checkPause(transaction, tableId, senderId, sentAt);
    const earlier = (await nudgesAt(transaction, tableId)).find(
      (nudge) => nudge.playerId === playerId && nudge.turn === theirs.turn,
    );
    // One who has not scored the turn either is not being kept waiting.
    const waitingSince = earlier?.waitingSince ?? (own.status === "PLAYING" ? null : sentAt);
    const nudge = {
      turn: theirs.turn,
      senderId,
      sentAt,
      waitingSince,
      votes: earlier?.votes ?? [],
    };
    await transaction
      .insertInto("nudges")
      .values({ tableId, playerId, ...nudge })
      .onConflict((conflict) => conflict.columns(["tableId", "playerId"]).doUpdateSet(nudge))
      .execute();
    const text = `${mention(senderId)} nudged ${mention(playerId)}.`;
    await post(transaction, { tableId, kind: "NUDGE", authorId: senderId, text, sentAt });
  });
}

export async function nudgesFor(dependencies: Dependencies<Tables>, playerId: string) {
  const nudges = dependencies.db
    .selectFrom("nudges")
    .selectAll()
    .where("playerId", "=", playerId)
    .orderBy("sentAt");
  return (await liveOf(dependencies, await nudges.execute())).map(
    ({ tableId, senderId, sentAt }) => ({
      tableId,
      sentAt,
      from: { id: senderId },
    }),
  );
}
