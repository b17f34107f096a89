import { kafkaTransport, LOG_MIGRATIONS, postgresLog, type Transport } from "@tixy/events";
import { z } from "zod";
import { type Clock, systemClock } from "./clock.ts";
import { openDatabase } from "./database.ts";
import { kafkaSettings } from "./kafka-settings.ts";
import { type Link, openLink } from "./links.ts";
import type { Live } from "./live/live.ts";
import { memoryLive } from "./live/memory.ts";
import { redisLive } from "./live/redis.ts";
import { createLog, LOG_LEVELS, type Logger } from "./log.ts";
import { createMetrics, type Metrics } from "./metrics.ts";
import { migrate } from "./migrations.ts";
import { startPulse } from "./operators/pulse.ts";
import { NO_RATE_LIMITS, type RateLimits, rateLimits } from "./rate-limits.ts";
import { type Environment, readSettings, setting } from "./settings.ts";
import { startTracing } from "./tracing.ts";

export const LOG_SCHEMA = "event_log";

/** What the parts in one process stand on. The settings decide which implementations. */
export interface Platform {
  readonly environment: Environment;
  readonly secret: string;
  readonly clock: Clock;
  readonly log: Logger;
  readonly live: Live;
  readonly limits: RateLimits;
  readonly metrics: Metrics;
  link(service: string): Link;
  /** Opened on first use, since the gateway needs none. */
  transport(): Promise<Transport>;
  close(): Promise<void>;
}

export function databaseUrl(environment: Environment): string {
  const DATABASE_URL = setting.url(/^postgres(ql)?:\/\//, "postgres://user:password@host/tixy");
  return readSettings({ DATABASE_URL }, environment).DATABASE_URL;
}

async function openTransport(environment: Environment, log: Logger): Promise<Transport> {
  const kafka = kafkaSettings(environment);
  if (kafka) return kafkaTransport(kafka, log);
  const db = openDatabase(databaseUrl(environment), LOG_SCHEMA, log);
  await migrate(db, LOG_SCHEMA, { migrations: LOG_MIGRATIONS });
  return postgresLog(db, log);
}

export async function openPlatform(
  environment: Environment,
  clock: Clock = systemClock,
): Promise<Platform> {
  const settings = readSettings(
    {
      SERVICE_SECRET: z.string().regex(/^[!-~]{32,}$/, "must be 32 or more ASCII characters"),
      REDIS_URL: setting.url(/^rediss?:\/\//, "redis://127.0.0.1:6379").optional(),
      RATE_LIMITS: setting.oneOf(["on", "off"]).default("on"),
      LOG_LEVEL: setting.oneOf(LOG_LEVELS).default("info"),
    },
    environment,
  );
  const secret = settings.SERVICE_SECRET;
  const log = createLog(settings.LOG_LEVEL);
  const stopTracing = await startTracing(environment);
  const live = settings.REDIS_URL ? await redisLive(settings.REDIS_URL, log) : memoryLive();
  const metrics = createMetrics();
  const pulse = startPulse(metrics, live);
  const links = new Map<string, Link>();
  let transport: Promise<Transport> | undefined;

  return {
    environment,
    secret,
    clock,
    log,
    live,
    limits: settings.RATE_LIMITS === "on" ? rateLimits(live) : NO_RATE_LIMITS,
    metrics,
    link(service) {
      const link = links.get(service) ?? openLink(service, environment, secret, log);
      links.set(service, link);
      return link;
    },
    transport() {
      transport ??= openTransport(environment, log);
      return transport;
    },
    async close() {
      pulse.stop();
      await Promise.allSettled([
        ...[...links.values()].map((link) => link.close()),
        transport?.then((opened) => opened.close()),
        live.close(),
        stopTracing(),
      ]);
    },
  };
}
