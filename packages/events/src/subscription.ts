import { type QueryExecutorProvider, sql } from "kysely";
import type { Subscriber } from "./transport.ts";

export type Subscription = Pick<Subscriber, "group" | "topics">;

/** Notes in a service's schema what it reads, for a backup, which runs none of its code. */
export async function noteSubscription(
  db: QueryExecutorProvider,
  { group, topics }: Subscription,
  kafka: boolean,
): Promise<void> {
  await sql`
    insert into subscription values (${group}, ${topics}, ${kafka})
    on conflict (consumer_group) do update set topics = excluded.topics, kafka = excluded.kafka
  `.execute(db);
}
