import { lock } from "@tixy/events";
import { askExists, badInput, type Dependencies, failure, readId, SIZES } from "@tixy/service-kit";
import { sql } from "kysely";
import type { Friendship } from "./generated/resolvers.ts";
import { signal } from "./signal.ts";
import type { Database, Tables } from "./tables.ts";

type Side = Partial<Record<"wants" | "blocks" | "mutes", boolean>>;

export interface Contact {
  readonly player: { readonly id: string };
  readonly friendship: Friendship;
  readonly blocked: boolean;
  readonly muted: boolean;
}

/** A request from a blocked player stays unseen, and to them looks unanswered. */
function contactFrom(otherId: string, mine: Side = {}, theirs: Side = {}): Contact {
  const asking = theirs.wants && !mine.blocks;
  const friendship = mine.wants ? (asking ? "FRIENDS" : "ASKED") : asking ? "ASKING" : "NONE";
  return { player: { id: otherId }, friendship, blocked: !!mine.blocks, muted: !!mine.mutes };
}

/** With the given players, or else with everyone that there is something to say of. */
export async function contactsOf(db: Database, playerId: string, otherIds?: readonly string[]) {
  const among = (column: string) =>
    otherIds ? sql`and ${sql.ref(column)} = any(${otherIds}::uuid[])` : sql``;
  const rows = await db
    .selectFrom("contacts")
    .selectAll()
    .where(
      sql<boolean>`(player_id = ${playerId} ${among("other_id")}) or (other_id = ${playerId} ${among("player_id")})`,
    )
    .execute();
  const mine = new Map(
    rows.filter((row) => row.playerId === playerId).map((row) => [row.otherId, row]),
  );
  const theirs = new Map(
    rows.filter((row) => row.otherId === playerId).map((row) => [row.playerId, row]),
  );
  const contactWith = (id: string) => contactFrom(id, mine.get(id), theirs.get(id));
  if (otherIds) return otherIds.map(contactWith);
  return [...new Set([...mine.keys(), ...theirs.keys()])]
    .sort()
    .map(contactWith)
    .filter(({ friendship, blocked, muted }) => friendship !== "NONE" || blocked || muted);
}

export async function isBlockedByAny(db: Database, playerId: string, others: readonly string[]) {
  const block = db
    .selectFrom("contacts")
    .select("playerId")
    .where("playerId", "=", sql<string>`any(${others}::uuid[])`)
    .where((where) => where.and({ otherId: playerId, blocks: true }));
  return (await block.executeTakeFirst()) !== undefined;
}

async function setSide(db: Database, playerId: string, otherId: string, side: Side): Promise<void> {
  await db
    .insertInto("contacts")
    .values({ playerId, otherId, ...side })
    .onConflict((conflict) => conflict.columns(["playerId", "otherId"]).doUpdateSet(side))
    .execute();
  await db
    .deleteFrom("contacts")
    .where((where) => where.and({ playerId, otherId, wants: false, blocks: false, mutes: false }))
    .execute();
}

async function countSides(db: Database, playerId: string): Promise<number> {
  const sides = db.selectFrom("contacts").select(sql<number>`count(*)::int`.as("count"));
  return (await sides.where("playerId", "=", playerId).executeTakeFirstOrThrow()).count;
}

/** Changes a player's side of a pair. To stop wanting a friendship also ends the other's wish. */
export async function changeContact(
  dependencies: Dependencies<Tables>,
  playerId: string,
  other: string,
  side: Side,
): Promise<Contact> {
  const { db, limits } = dependencies;
  const otherId = readId(other);
  if (!otherId || otherId === playerId) throw badInput("playerId", "Name another player.");
  const adds = Object.values(side).includes(true);
  if (adds && !(await askExists(dependencies, { id: otherId })).exists) {
    throw failure("NOT_FOUND", "There is no such player.");
  }
  if (side.wants) await limits.take("invitationsPerPlayer", playerId);

  const [contact] = await db.transaction().execute(async (transaction) => {
    // The first keeps the count true. Each change takes the pair's last, so none can deadlock.
    await lock(transaction, `contacts of ${playerId}`);
    await lock(transaction, `contact ${[playerId, otherId].sort()}`);
    await setSide(transaction, playerId, otherId, side);
    if (side.wants === false) await setSide(transaction, otherId, playerId, { wants: false });
    if (adds && (await countSides(transaction, playerId)) > SIZES.contacts) {
      throw failure(
        "FORBIDDEN",
        `You can keep up to ${SIZES.contacts} friends and blocked players.`,
      );
    }
    return contactsOf(transaction, playerId, [otherId]);
  });
  const tables = await db
    .selectFrom("places")
    .select("tableId")
    .where("playerId", "=", playerId)
    .orderBy("createdAt", "desc")
    .limit(SIZES.page)
    .execute();
  await signal(dependencies, [playerId, otherId, ...tables.map(({ tableId }) => tableId)]);
  return contact as Contact;
}
