import kafkajs, { type Admin, type Kafka, type SASLOptions } from "kafkajs";
import type { Logger } from "pino";

export interface KafkaSettings {
  readonly brokers: readonly string[];
  readonly tls?: boolean;
  readonly sasl?: SASLOptions;
}

/** A reader's options. It never restarts by itself, so that its owner sees each crash. */
export const READER = {
  // A broker answers a fetch as soon as it has something, but librdkafka's mock waits this out.
  maxWaitTimeInMs: 500,
  // How long a dead replica's partitions go unread. Brokers allow 6 s at the least.
  sessionTimeout: 10_000,
  heartbeatInterval: 1000,
  retry: { retries: 2, restartOnFailure: async () => false },
};

const PARTITIONS = 6;
const MOST_REPLICAS = 3;
const RETENTION_MS = 14 * 24 * 60 * 60 * 1000;

export function kafkaClient({ brokers, tls, sasl }: KafkaSettings, log: Logger): Kafka {
  return new kafkajs.Kafka({
    clientId: "tixy",
    brokers: [...brokers],
    ssl: tls,
    sasl,
    // The default, a second, is too short for a TLS handshake with a distant broker.
    connectionTimeout: 10_000,
    // Short, because the relay and the readers keep trying by themselves.
    retry: { retries: 2 },
    logLevel: kafkajs.logLevel.WARN,
    logCreator:
      () =>
      ({ log: { message, error } }) =>
        log.debug({ error }, message),
  });
}

/** Whether the broker leaves the making of topics to its operator, or another replica came first. */
function isNotForUs(error: unknown): boolean {
  const { type, errors } = Object(error);
  return (
    /^(\w+_AUTHORIZATION_FAILED|POLICY_VIOLATION|TOPIC_ALREADY_EXISTS)$/.test(type) ||
    Boolean(errors?.every(isNotForUs))
  );
}

/**
 * Gives a function that makes the topics which the cluster lacks. Left to itself, a managed broker
 * makes none, and a plain one makes them with one partition and one copy.
 */
export function topicMaker(admin: Admin): (topics: readonly string[]) => Promise<void> {
  let existing: string[] = [];
  return async (topics) => {
    if (topics.every((topic) => existing.includes(topic))) return;
    await admin.connect();
    existing = await admin.listTopics();
    const missing = topics.filter((topic) => !existing.includes(topic));
    if (missing.length === 0) return;
    const { brokers, controller } = await admin.describeCluster();
    // Only the controller takes the request, and librdkafka's mock cluster has none.
    if (!brokers.some(({ nodeId }) => nodeId === controller)) return;
    const copies = Math.min(brokers.length, MOST_REPLICAS);
    const shape = {
      numPartitions: PARTITIONS,
      replicationFactor: copies,
      configEntries: [
        { name: "retention.ms", value: String(RETENTION_MS) },
        // acks=all waits only for the copies that are in step, which could be just one.
        { name: "min.insync.replicas", value: String(Math.max(1, copies - 1)) },
      ],
    };
    await admin
      .createTopics({ topics: missing.map((topic) => ({ topic, ...shape })) })
      .catch((error: unknown) => {
        if (!isNotForUs(error)) throw error;
      });
  };
}
