export { CATALOGUE, type Event, type EventData, type EventType } from "./catalogue.ts";
export { type Consumer, createConsumer, type Handlers } from "./consumer.ts";
export { kafkaTransport } from "./kafka.ts";
export type { KafkaSettings } from "./kafka-client.ts";
export { markUnreadInKafka } from "./kafka-unread.ts";
export { lock, whileLocked } from "./lock.ts";
export { type Loop, startLoop } from "./loop.ts";
export { isOutage } from "./outage.ts";
export { createOutbox, type Emit, messageOf, type NewEvent, type Outbox } from "./outbox.ts";
export { latestParked, type ParkedEvent } from "./parked.ts";
export { postgresLog } from "./postgres-log.ts";
export { noteSubscription, type Subscription } from "./subscription.ts";
export * from "./trail.ts";
export type { Message, Transport } from "./transport.ts";

/** The tables that the outbox and the consumer need in every service's schema. */
export const SERVICE_MIGRATIONS = new URL("../migrations/service/", import.meta.url);
/** The tables of the Postgres log. */
export const LOG_MIGRATIONS = new URL("../migrations/log/", import.meta.url);
