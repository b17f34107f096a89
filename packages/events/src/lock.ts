import { type Kysely, type QueryExecutorProvider, sql } from "kysely";

const keyOf = (name: string) => sql`hashtextextended(${name}, 0)`;

/** Waits for the lock of this name, and holds it until the transaction ends. */
export async function lock(transaction: QueryExecutorProvider, name: string): Promise<void> {
  await sql`select pg_advisory_xact_lock(${keyOf(name)})`.execute(transaction);
}

/**
 * Holds the same lock for work that is too long for one transaction, which would keep PostgreSQL
 * from clearing away dead rows meanwhile. The work is given the connection that holds it.
 */
export function whileLocked<Tables, Result>(
  db: Kysely<Tables>,
  name: string,
  work: (connection: Kysely<Tables>) => Promise<Result>,
): Promise<Result> {
  return db.connection().execute(async (connection) => {
    await sql`select pg_advisory_lock(${keyOf(name)})`.execute(connection);
    try {
      return await work(connection);
    } finally {
      await sql`select pg_advisory_unlock(${keyOf(name)})`.execute(connection);
    }
  });
}
