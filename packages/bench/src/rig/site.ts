import { randomBytes } from "node:crypto";
import { SERVICE_NAMES } from "@tixy/cli";
import { addressSetting } from "@tixy/service-kit";
import { startKafka, startRedis } from "@tixy/testing";
import { loopback, type Rig } from "./rig.ts";

export const TIXY = new URL("main.js", import.meta.resolve("@tixy/cli"));

/** Tixy as in production: the gateway and every service in a process each, on Kafka and Redis. */
export async function startTixy(rig: Rig, more: object = {}) {
  const [databaseUrl, kafka, redis] = await Promise.all([
    rig.postgres(),
    startKafka(),
    startRedis(),
  ]);
  rig.adopt("kafka", kafka.pid, kafka.stop);
  rig.adopt("redis", redis.pid, redis.stop);
  const url = await loopback();
  const services = await Promise.all(
    SERVICE_NAMES.map(async (name) => [name, await loopback()] as const),
  );
  const settings = {
    DATABASE_URL: databaseUrl,
    KAFKA_BROKERS: kafka.address,
    REDIS_URL: redis.address,
    SERVICE_SECRET: randomBytes(32).toString("hex"),
    PUBLIC_URL: url,
    ...Object.fromEntries(services.map(([name, address]) => [addressSetting(name), address])),
    ...more,
  };
  await Promise.all(
    [...services, ["gateway", url] as const].map(([name, address]) =>
      rig.node(name, [TIXY, "serve", name], { ...settings, PORT: new URL(address).port }),
    ),
  );
  return { url, databaseUrl };
}
