import { setTimeout as sleep } from "node:timers/promises";
import kafkajs from "kafkajs";
import type { Logger } from "pino";
import { type KafkaSettings, kafkaClient, READER, topicMaker } from "./kafka-client.ts";
import { kafkaLag } from "./kafka-lag.ts";
import { startLoop } from "./loop.ts";
import type { Message, Subscriber, Transport } from "./transport.ts";

const ALL_REPLICAS = -1;
/** A broker refuses more than 1 MB for one partition at a time, and would do so at every retry. */
const REQUEST_BYTES = 500_000;
/** Enough to wait out the election of a partition's leader. */
const SEND_RESTS_MS = [200, 1000];

function* requestsOf(messages: readonly Message[]): Generator<Message[]> {
  let request: Message[] = [];
  let bytes = 0;
  for (const message of messages) {
    const size = Buffer.byteLength(message.key + message.value);
    if (request.length > 0 && bytes + size > REQUEST_BYTES) {
      yield request;
      [request, bytes] = [[], 0];
    }
    request.push(message);
    bytes += size;
  }
  if (request.length > 0) yield request;
}

export function kafkaTransport(settings: KafkaSettings, log: Logger): Transport {
  const kafka = kafkaClient(settings, log);
  const producer = kafka.producer({
    createPartitioner: kafkajs.Partitioners.DefaultPartitioner,
    // A retry by kafkajs skips each broker that has answered. If one of those has meanwhile taken
    // over a failed broker's partition, it would report success for messages that nobody holds.
    retry: { retries: 0 },
  });
  const admin = kafka.admin();
  const makeTopics = topicMaker(admin);
  const lag = kafkaLag(admin);
  let connected = false;

  async function send(messages: readonly Message[], rests = SEND_RESTS_MS): Promise<void> {
    const topics = [...new Set(messages.map(({ topic }) => topic))];
    await makeTopics(topics);
    if (!connected) await producer.connect();
    connected = true;
    try {
      await producer.sendBatch({
        acks: ALL_REPLICAS,
        topicMessages: topics.map((topic) => ({
          topic,
          messages: messages.filter((message) => message.topic === topic),
        })),
      });
    } catch (error) {
      if (rests.length === 0) throw error;
      await sleep(rests[0]);
      await send(messages, rests.slice(1));
    }
  }

  /** Reads until `stopping` resolves. A crash is thrown, and the caller starts afresh. */
  async function read({ group, topics, handle }: Subscriber, stopping: Promise<void>) {
    await makeTopics(topics);
    const consumer = kafka.consumer({ ...READER, groupId: group });
    const crash = new Promise<Error>((resolve) => {
      consumer.on(consumer.events.CRASH, ({ payload }) => resolve(payload.error));
    });
    try {
      await consumer.connect();
      await consumer.subscribe({ topics: [...topics], fromBeginning: true });
      await consumer.run({
        async eachMessage({ topic, message, heartbeat }) {
          // kafkajs beats only between messages. A slow one would cost the reader its place in the
          // group, and with it the right to commit, each time that it came again.
          const beating = setInterval(() => heartbeat().catch(() => {}), READER.heartbeatInterval);
          try {
            await handle({ topic, key: String(message.key), value: String(message.value) });
          } finally {
            clearInterval(beating);
          }
        },
      });
      const error = await Promise.race([crash, stopping]);
      if (error) throw error;
    } finally {
      await consumer.disconnect();
    }
  }

  return {
    async publish(messages) {
      for (const request of requestsOf(messages)) await send(request);
    },

    subscribe(subscriber) {
      let stopReading = () => {};
      const reader = startLoop({
        work: () => read(subscriber, new Promise((resolve) => (stopReading = resolve))),
        restMs: 0,
        onError: (err) => log.warn({ err, group: subscriber.group }, "Kafka will be read again"),
      });
      return {
        stop() {
          stopReading();
          return reader.stop();
        },
      };
    },

    async lag(subscriber) {
      // Asking about a topic would otherwise have the broker make it, with its own defaults.
      await makeTopics(subscriber.topics);
      return lag(subscriber);
    },

    async close() {
      await Promise.all([producer.disconnect(), admin.disconnect()]);
    },
  };
}
