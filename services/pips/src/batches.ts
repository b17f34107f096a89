import { type RawBuilder, sql } from "kysely";
import type { Database } from "./tables.ts";

/**
 * A game's pips wait for one batch at most. With ten years of monthly totals each, this many players
 * still fit in one Kafka message.
 */
export const PLAYERS_PER_BATCH = 250;

/**
 * A query's rows as of one moment, a batch at a time. PostgreSQL keeps them, on disk if need be, so
 * neither memory nor an open transaction grows with their number. `connection` is a single one.
 */
export async function* inBatches<Row>(connection: Database, query: RawBuilder<Row>) {
  await connection.transaction().execute(async (transaction) => {
    // Otherwise it would be planned to give its first rows soon, rather than all of them.
    await sql`set local cursor_tuple_fraction = 1`.execute(transaction);
    await sql`declare batches no scroll cursor with hold for ${query}`.execute(transaction);
  });
  try {
    for (;;) {
      const { rows } = await sql<Row>`fetch ${sql.lit(PLAYERS_PER_BATCH)} from batches`.execute(
        connection,
      );
      if (rows.length === 0) return;
      yield rows;
    }
  } finally {
    await sql`close batches`.execute(connection);
  }
}
