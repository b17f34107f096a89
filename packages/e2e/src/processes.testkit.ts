import { randomBytes } from "node:crypto";
import { SERVICE_NAMES } from "@tixy/cli";
import { addressSetting } from "@tixy/service-kit";
import { getPort, newDatabase, startKafka, startRedis } from "@tixy/testing";
import { runTixy } from "./site.testkit.ts";

/**
 * The production shape: each service and two gateways in a process each, on Kafka and Redis. With
 * `secondGame`, the second gateway has a replica of the game service to itself.
 */
export async function startProcesses({ secondGame = false } = {}) {
  const [kafka, redis, databaseUrl] = await Promise.all([
    startKafka(),
    startRedis(),
    newDatabase(),
  ]);
  const urls = {};
  for (const name of [
    ...SERVICE_NAMES,
    "gateway",
    "gateway 2",
    ...(secondGame ? ["game 2"] : []),
  ]) {
    urls[name] = `http://127.0.0.1:${await getPort()}`;
  }
  const settings = {
    DATABASE_URL: databaseUrl,
    KAFKA_BROKERS: kafka.address,
    REDIS_URL: redis.address,
    SERVICE_SECRET: randomBytes(32).toString("hex"),
    PUBLIC_URL: urls.gateway,
    ...Object.fromEntries(SERVICE_NAMES.map((name) => [addressSetting(name), urls[name]])),
  };
  const processes = {};

  function start(name) {
    const PORT = new URL(urls[name]).port;
    const GAME_URL = (name === "gateway 2" && urls["game 2"]) || urls.game;
    processes[name] = runTixy(["serve", name.split(" ")[0]], { ...settings, PORT, GAME_URL });
    return processes[name].prints(/Server listening/);
  }

  await Promise.all(Object.keys(urls).map(start));
  return {
    urls,
    databaseUrl,
    processes,
    redis,
    start,
    async stop() {
      const codes = await Promise.all(Object.values(processes).map((running) => running.stop()));
      await Promise.all([kafka.stop(), redis.stop()]);
      return codes;
    },
  };
}
