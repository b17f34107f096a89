import kafkajs from "kafkajs";
import type { Logger } from "pino";
import { kafkaLag } from "./kafka-lag.ts";
import { startLoop } from "./loop.ts";
import type { Subscriber, Transport } from "./transport.ts";

const ALL_REPLICAS = -1;
/** kafkajs waits out a whole fetch before it starts the next, so a long one delays delivery. */
const FETCH_WAIT_MS = 100;

export function kafkaTransport(brokers: readonly string[], log: Logger): Transport {
  const kafka = new kafkajs.Kafka({
    clientId: "tixy",
    brokers: [...brokers],
    // Short, because the relay and the readers keep trying by themselves.
    retry: { retries: 2 },
    logLevel: kafkajs.logLevel.WARN,
    logCreator:
      () =>
      ({ log: { message, error } }) =>
        log.debug({ error }, message),
  });
  const producer = kafka.producer({ createPartitioner: kafkajs.Partitioners.DefaultPartitioner });
  const admin = kafka.admin();
  let connected = false;

  /** Reads until `stopping` resolves. A crash is thrown, and the caller starts afresh. */
  async function read({ group, topics, handle }: Subscriber, stopping: Promise<void>) {
    const consumer = kafka.consumer({
      groupId: group,
      maxWaitTimeInMs: FETCH_WAIT_MS,
      sessionTimeout: 10_000,
      heartbeatInterval: 1000,
      retry: { retries: 2, restartOnFailure: async () => false },
    });
    const crash = new Promise<Error>((resolve) => {
      consumer.on(consumer.events.CRASH, ({ payload }) => resolve(payload.error));
    });
    try {
      await consumer.connect();
      await consumer.subscribe({ topics: [...topics], fromBeginning: true });
      await consumer.run({
        eachMessage: ({ topic, message }) =>
          handle({ topic, key: String(message.key), value: String(message.value) }),
      });
      const error = await Promise.race([crash, stopping]);
      if (error) throw error;
    } finally {
      await consumer.disconnect();
    }
  }

  return {
    async publish(messages) {
      if (!connected) await producer.connect();
      connected = true;
      const topics = [...new Set(messages.map(({ topic }) => topic))];
      await producer.sendBatch({
        acks: ALL_REPLICAS,
        topicMessages: topics.map((topic) => ({
          topic,
          messages: messages.filter((message) => message.topic === topic),
        })),
      });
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

    lag: kafkaLag(admin),

    async close() {
      await Promise.all([producer.disconnect(), admin.disconnect()]);
    },
  };
}
