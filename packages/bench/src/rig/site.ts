import { randomBytes } from "node:crypto";
import { SERVICE_NAMES } from "@tixy/cli";
import { addressSetting } from "@tixy/service-kit";
import { startKafka, startRedis } from "@tixy/testing";
import { loopback, type Rig } from "./rig.ts";

export const TIXY = new URL("main.js", import.meta.resolve("@tixy/cli"));

/**
 * Tixy as in production: the gateway and every service in a process each, on Kafka and Redis.
 * Each further replica is a gateway with a game service of its own.
 */
export async function startTixy(rig: Rig, more: object = {}, replicas = 1) {
  const [databaseUrl, kafka, redis] = await Promise.all([
    rig.postgres(),
    startKafka(),
    startRedis(),
  ]);
  rig.adopt("kafka", kafka.pid, kafka.stop);
  rig.adopt("redis", redis.pid, redis.stop);
  const suffixes = Array.from({ length: replicas }, (_, index) => (index ? ` ${index + 1}` : ""));
  const parts = [
    ...new Set([...SERVICE_NAMES, ...suffixes.flatMap((end) => [`game${end}`, `gateway${end}`])]),
  ];
  const addresses = new Map<string, string>();
  for (const part of parts) addresses.set(part, await loopback());
  const urlOf = (part: string) => String(addresses.get(part));
  const settings = {
    DATABASE_URL: databaseUrl,
    KAFKA_BROKERS: kafka.address,
    REDIS_URL: redis.address,
    SERVICE_SECRET: randomBytes(32).toString("hex"),
    PUBLIC_URL: urlOf("gateway"),
    ...Object.fromEntries(SERVICE_NAMES.map((name) => [addressSetting(name), urlOf(name)])),
    ...more,
  };

  function start(part: string) {
    const name = String(part.split(" ")[0]);
    const own = { PORT: new URL(urlOf(part)).port, GAME_URL: urlOf(part.replace(name, "game")) };
    return rig.node(part, [TIXY, "serve", name], { ...settings, ...own });
  }
  await Promise.all(parts.map(start));
  const urls = suffixes.map((end) => urlOf(`gateway${end}`));
  return {
    url: urlOf("gateway"),
    urls,
    serviceUrls: SERVICE_NAMES.map(urlOf),
    databaseUrl,
    settings,
    parts,
    start,
  };
}
