export { currentTrail, startLoop, type Trail, takeStep } from "@tixy/events";
export { apolloOptions } from "./apollo.ts";
export { batched } from "./batching.ts";
export * from "./caller.ts";
export * from "./calls.ts";
export type { Clock } from "./clock.ts";
export * from "./errors.ts";
export { createServer, followRequests, type Listen } from "./http.ts";
export { checkRequestId, derivedId, readId, seatId } from "./ids.ts";
export { kafkaSettings } from "./kafka-settings.ts";
export { RATES, SIZES, WAITS } from "./limits.ts";
export { addressSetting, type Link } from "./links.ts";
export type { Live } from "./live/live.ts";
export { createLog, type Logger } from "./log.ts";
export { PROCESS_METRICS, serveMetrics, timeRequests } from "./metrics.ts";
export { type MigrationFolders, migrateWithin, migrationsIn } from "./migrations.ts";
export { nameOf, type OperationMeter, operationMeter } from "./operations.ts";
export * from "./operators/index.ts";
export * from "./paging.ts";
export { databaseUrl, LOG_SCHEMA, openPlatform, type Platform } from "./platform.ts";
export { preparedDocuments } from "./prepared.ts";
export type { Quota, Rate, RateLimits } from "./rate-limits.ts";
export { type Reading, registerReading } from "./readings.ts";
export { dateScalar, day } from "./scalars.ts";
export * from "./service.ts";
export * from "./settings.ts";
export { sharingReads } from "./sharing.ts";
export {
  type Batch,
  FINISHED,
  type KnownDocument,
  type Run,
  type Unfinished,
} from "./short-route.ts";
export { untimed } from "./timeouts.ts";
