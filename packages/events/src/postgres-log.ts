import { type Kysely, sql } from "kysely";
import type { Logger } from "pino";
import { lock } from "./lock.ts";
import { type Loop, startLoop } from "./loop.ts";
import type { Message, Subscriber, Transport } from "./transport.ts";

const BATCH = 100;
/** What another process publishes is seen this much later at most; what this one does, at once. */
const POLL_MS = 5000;

type Entry = Message & { position: string };

/**
 * The next messages of each of a reader's topics. Compared as a pair, which only one index can do:
 * by position alone, a quiet topic's next message would be sought through the whole log.
 */
export const unread = ({ group, topics }: Subscriber, limit: number) => sql<Entry>`
  select next.* from unnest(${topics}::text[]) as wanted (topic)
  left join offsets on offsets.topic = wanted.topic and consumer_group = ${group}
  cross join lateral (
    select * from messages
    where (topic, position) > (wanted.topic, coalesce(offsets.position, 0)) and topic <= wanted.topic
    order by topic, position limit ${limit}
  ) as next
  order by next.position
`;

/** A transport for a site without Kafka. `db` is a schema with the log's migrations, and its own. */
export function postgresLog(db: Kysely<unknown>, log: Logger): Transport {
  const readers = new Set<Loop>();

  async function readBatch(subscriber: Subscriber): Promise<boolean> {
    if ((await unread(subscriber, 1).execute(db)).rows.length === 0) return false;
    const failure = await db.transaction().execute(async (transaction) => {
      await lock(transaction, `event log reader ${subscriber.group}`);
      const { rows } = await unread(subscriber, BATCH).execute(transaction);
      for (const { position, ...message } of rows) {
        try {
          await subscriber.handle(message);
        } catch (error) {
          // Returned rather than thrown, so that the offsets reached so far are committed.
          return { error };
        }
        await sql`
          insert into offsets values (${subscriber.group}, ${message.topic}, ${position})
          on conflict (consumer_group, topic) do update set position = excluded.position
        `.execute(transaction);
      }
      return undefined;
    });
    if (failure) throw failure.error;
    return true;
  }

  return {
    async publish(messages) {
      await db.transaction().execute(async (transaction) => {
        // One writer at a time, so positions commit in order and an offset can skip none.
        await lock(transaction, "event log writer");
        const rows = messages.map(({ topic, key, value }) => sql`(${topic}, ${key}, ${value})`);
        await sql`insert into messages (topic, key, value) values ${sql.join(rows)}`.execute(
          transaction,
        );
        for (const { topic, key, value } of messages.filter(({ erases }) => erases)) {
          await sql`
            delete from messages where topic = ${topic} and key = ${key} and value <> ${value}
          `.execute(transaction);
        }
      });
      for (const reader of readers) reader.wake();
    },

    subscribe(subscriber) {
      const reader = startLoop({
        work: () => readBatch(subscriber),
        restMs: POLL_MS,
        onError: (err) => log.warn({ err, group: subscriber.group }, "An event will be retried"),
      });
      readers.add(reader);
      return {
        stop() {
          readers.delete(reader);
          return reader.stop();
        },
      };
    },

    async lag({ group, topics }) {
      const { rows } = await sql<{ topic: string; behind: number }>`
        select wanted.topic, (
          select count(*)::int from messages
          where messages.topic = wanted.topic and messages.position > coalesce(offsets.position, 0)
        ) as behind
        from unnest(${topics}::text[]) as wanted (topic)
        left join offsets on offsets.topic = wanted.topic and consumer_group = ${group}
      `.execute(db);
      return Object.fromEntries(rows.map(({ topic, behind }) => [topic, behind]));
    },

    close: () => db.destroy(),
  };
}
