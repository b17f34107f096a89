import { type PageArguments, readPlace, serial, toPage } from "@tixy/service-kit";
import type { Selectable } from "kysely";
import type { Database, Tables } from "../tables.ts";

export type AuditEntry = Selectable<Tables["audit"]>;

export const entries = (db: Database) => db.selectFrom("audit").selectAll();

/** Newest first. */
export async function auditPage(db: Database, page: PageArguments) {
  const before = readPlace(page, serial);
  const rows = await entries(db)
    .$if(before !== undefined, (query) => query.where("position", "<", String(before)))
    .orderBy("position", "desc")
    .limit(page.first + 1)
    .execute();
  return toPage(rows, page.first, ({ position }) => position);
}

export function runningEntries(db: Database): Promise<AuditEntry[]> {
  return entries(db).where("state", "=", "RUNNING").orderBy("position").execute();
}

/** A renaming is the one entry that holds names of its own. */
export async function forgetNames(transaction: Database, playerId: string): Promise<void> {
  await transaction
    .updateTable("audit")
    .set({ detail: null })
    .where((where) => where.and({ playerId, action: "RENAME_PLAYER" }))
    .execute();
}
