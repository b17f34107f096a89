import { randomUUID } from "node:crypto";
import type { Admin, Kafka } from "kafkajs";
import type { Logger } from "pino";
import { type KafkaSettings, kafkaClient, READER, topicMaker } from "./kafka-client.ts";
import type { Subscription } from "./subscription.ts";
import type { Message } from "./transport.ts";

type Take = (messages: Message[]) => Promise<void>;

/** The offsets of one partition, from `next` and up to but not including `end`. */
interface Stretch {
  readonly topic: string;
  readonly partition: number;
  next: number;
  readonly end: number;
}

async function withAdmin<Result>(kafka: Kafka, work: (admin: Admin) => Promise<Result>) {
  const admin = kafka.admin();
  await admin.connect();
  return work(admin).finally(() => admin.disconnect());
}

/** Reads in a group of its own that commits nothing, so it leaves no trace. */
async function readStretches(kafka: Kafka, stretches: Stretch[], take: Take): Promise<void> {
  const left = () => stretches.filter(({ next, end }) => next < end);
  if (left().length === 0) return;
  const consumer = kafka.consumer({ ...READER, groupId: `tixy.backup.${randomUUID()}` });
  consumer.on(consumer.events.GROUP_JOIN, () => {
    for (const { topic, partition, next } of left())
      consumer.seek({ topic, partition, offset: String(next) });
  });
  try {
    await consumer.connect();
    await consumer.subscribe({ topics: [...new Set(left().map(({ topic }) => topic))] });
    await new Promise<void>((resolve, reject) => {
      consumer.on(consumer.events.CRASH, ({ payload }) => reject(payload.error));
      const running = consumer.run({
        autoCommit: false,
        async eachBatch({ batch: { topic, partition, messages }, isStale }) {
          const stretch = left().find((its) => its.topic === topic && its.partition === partition);
          if (!stretch || isStale()) return;
          await take(
            messages
              .filter(({ offset }) => Number(offset) < stretch.end)
              .map(({ key, value }) => ({ topic, key: String(key), value: String(value) })),
          );
          stretch.next = Number(messages.at(-1)?.offset) + 1;
          if (left().length === 0) resolve();
        },
      });
      running.catch(reject);
    });
  } finally {
    await consumer.disconnect();
  }
}

/**
 * Notes how far each group has read. The function that it gives reads all that any of them had not
 * read by then, up to the newest message at the time of that call, each key in order.
 */
export async function markUnreadInKafka(
  settings: KafkaSettings,
  subscriptions: readonly Subscription[],
  log: Logger,
): Promise<(take: Take) => Promise<void>> {
  const kafka = kafkaClient(settings, log);
  const topics = [...new Set(subscriptions.flatMap(({ topics }) => topics))];
  const marks = await withAdmin(kafka, async (admin) => {
    await topicMaker(admin)(topics);
    const reading = subscriptions.filter(({ topics }) => topics.length > 0);
    const offsets = reading.map(({ group, topics }) =>
      admin.fetchOffsets({ groupId: group, topics: [...topics] }),
    );
    return (await Promise.all(offsets)).flat();
  });

  /** A group that has committed nothing is at -1. */
  const slowest = (topic: string, partition: number) =>
    Math.min(
      ...marks
        .filter((mark) => mark.topic === topic)
        .map(({ partitions }) => partitions.find((each) => each.partition === partition))
        .map((mark) => Number(mark?.offset ?? -1)),
    );

  return async (take) => {
    const stretches: Stretch[] = [];
    await withAdmin(kafka, async (admin) => {
      for (const topic of topics) {
        for (const { partition, low, high } of await admin.fetchTopicOffsets(topic)) {
          const next = Math.max(Number(low), slowest(topic, partition));
          stretches.push({ topic, partition, next, end: Number(high) });
        }
      }
    });
    await readStretches(kafka, stretches, take);
  };
}
