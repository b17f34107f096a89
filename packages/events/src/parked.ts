import { type QueryExecutorProvider, sql } from "kysely";

/** What an operator is shown of one. Not its content, which may hold a name. */
export interface ParkedEvent {
  readonly position: string;
  readonly topic: string;
  readonly key: string;
  readonly error: string;
  readonly parkedAt: Date;
}

export async function latestParked(db: QueryExecutorProvider, limit: number) {
  const { rows } = await sql<ParkedEvent>`
    select position, topic, encode(key, 'escape') as key, left(error, 500) as error, parked_at
    from parked_events order by position desc limit ${limit}
  `.execute(db);
  return rows;
}
