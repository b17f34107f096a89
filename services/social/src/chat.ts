import {
  badInput,
  checkRequestId,
  type Dependencies,
  type PageArguments,
  readCount,
  readPlace,
  SIZES,
  serial,
  toPage,
} from "@tixy/service-kit";
import { type Insertable, type Selectable, sql } from "kysely";
import { changeTable, requireMember } from "./seating.ts";
import type { Database, Tables } from "./tables.ts";

export type Message = Selectable<Tables["messages"]>;

/** Control characters, and the overrides with which one message could turn the others around. */
const UNPRINTABLE = /(?!\n)[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

function readText(typed: string): string {
  const text = typed
    .replace(/\r\n?/g, "\n")
    .replaceAll("\t", " ")
    .replace(UNPRINTABLE, "")
    .replace(/\n{3,}/g, "\n\n")
    .trim();
  if (!text) throw badInput("text", "Write something first.");
  if ([...text].length > SIZES.messageCharacters) {
    throw badInput("text", `A message has at most ${SIZES.messageCharacters} characters.`);
  }
  return text;
}

/** Only inside `changeTable`. A message whose cause has been posted before is not posted again. */
export async function post(
  transaction: Database,
  message: Insertable<Tables["messages"]>,
): Promise<Message> {
  return transaction
    .insertInto("messages")
    .values(message)
    .onConflict((conflict) =>
      conflict.columns(["tableId", "cause"]).doUpdateSet({ tableId: message.tableId }),
    )
    .returningAll()
    .executeTakeFirstOrThrow();
}

export async function say(
  dependencies: Dependencies<Tables>,
  authorId: string,
  {
    tableId,
    text: typed,
    requestId,
  }: { tableId: string; text: string; requestId?: string | null | undefined },
): Promise<Message> {
  checkRequestId(requestId);
  const text = readText(typed);
  await dependencies.limits.take("messagesPerPlayer", authorId);
  const { result } = await changeTable(dependencies, tableId, (transaction, table) => {
    requireMember(table, authorId);
    const cause = requestId ? `${authorId} ${requestId}` : null;
    const sentAt = dependencies.clock();
    return post(transaction, { tableId: table.id, kind: "CHAT", authorId, text, sentAt, cause });
  });
  return result;
}

function readBound(field: string, id: string | null | undefined): string | undefined {
  if (id === null || id === undefined) return undefined;
  if (!serial.safeParse(id).success) throw badInput(field, "That is not a message's id.");
  return id;
}

/** Those whose chat a reader has hidden. */
const silencedBy = (db: Database, readerId: string) =>
  db
    .selectFrom("contacts")
    .select("otherId")
    .where("playerId", "=", readerId)
    .where((where) => where.or({ mutes: true, blocks: true }));

export async function silencedAt(db: Database, tableId: string, readerId: string) {
  const rows = await silencedBy(db, readerId)
    .where(
      sql<boolean>`exists (select from messages where table_id = ${tableId} and author_id = other_id and kind = 'CHAT')`,
    )
    .orderBy("otherId")
    .execute();
  return rows.map(({ otherId }) => otherId);
}

export async function messagesAt(
  db: Database,
  tableId: string,
  readerId: string,
  range: { last: number; before?: string | null | undefined; after?: string | null | undefined },
): Promise<Message[]> {
  const [before, after] = [readBound("before", range.before), readBound("after", range.after)];
  const messages = await db
    .selectFrom("messages")
    .selectAll()
    .where("tableId", "=", tableId)
    .where("id", ">", after ?? "0")
    .where(before ? sql<boolean>`id < ${before}` : sql.lit(true))
    .where(sql<boolean>`(kind <> 'CHAT' or author_id not in ${silencedBy(db, readerId)})`)
    .orderBy("id", after ? "asc" : "desc")
    .limit(readCount("last", range.last, SIZES.page))
    .execute();
  return after ? messages : messages.reverse();
}

export async function messagesBy(db: Database, authorId: string, page: PageArguments) {
  const after = readPlace(page, serial);
  const rows = await db
    .selectFrom("messages")
    .selectAll()
    .where("authorId", "=", authorId)
    .where("kind", "=", "CHAT")
    .where(after ? sql<boolean>`id < ${after}` : sql.lit(true))
    .orderBy("id", "desc")
    .limit(page.first + 1)
    .execute();
  return toPage(rows, page.first, ({ id }) => id);
}
