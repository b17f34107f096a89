import { type QueryExecutorProvider, sql } from "kysely";

/** Waits for the lock of this name, and holds it until the transaction ends. */
export async function lock(transaction: QueryExecutorProvider, name: string): Promise<void> {
  await sql`select pg_advisory_xact_lock(hashtextextended(${name}, 0))`.execute(transaction);
}
