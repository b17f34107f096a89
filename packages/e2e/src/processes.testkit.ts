import { getPort, newDatabase, startKafka, startRedis } from "@tixy/testing";
import { composedServices, partsOf } from "./compose.testkit.ts";
import { runTixy } from "./site.testkit.ts";

export const PROCESS_NEEDS = ["kafka", "redis", "compose"];

/**
 * The production shape: each part of docker-compose.yml and a second gateway in a process each,
 * with the file's command and environment. Only the addresses differ, as all are on this machine.
 * With `secondGame`, the second gateway has a replica of the game service to itself.
 */
export async function startProcesses({ secondGame = false } = {}) {
  const [services, kafka, redis, databaseUrl] = await Promise.all([
    composedServices(),
    startKafka(),
    startRedis(),
    newDatabase(),
  ]);
  const serviceOf = (name) => services[name.split(" ")[0]];
  const [urls, metricsUrls] = [{}, {}];
  const freeUrl = async () => `http://127.0.0.1:${await getPort()}`;
  for (const name of [...partsOf(services), "gateway 2", ...(secondGame ? ["game 2"] : [])]) {
    urls[name] = await freeUrl();
    metricsUrls[name] = serviceOf(name).environment.METRICS_PORT ? await freeUrl() : urls[name];
  }

  /** A name or port that the file has wrong is left as it is, and leads nowhere. */
  function environmentOf(name) {
    const { environment } = serviceOf(name);
    const here = { ...urls, ...(name === "gateway 2" && secondGame && { game: urls["game 2"] }) };
    const addresses = [
      [/^postgres:\/\/.*@postgres:5432\/tixy$/, databaseUrl],
      [/^redis:\/\/.*@redis:6379$/, redis.address],
      [/^kafka:9092$/, kafka.address],
      ...partsOf(services).map((part) => [
        new RegExp(`^http://${part}:${services[part].environment.PORT}$`),
        here[part],
      ]),
    ];
    const moved = Object.entries(environment).map(([setting, value]) => [
      setting,
      addresses.find(([pattern]) => pattern.test(value))?.[1] ?? value,
    ]);
    return {
      ...Object.fromEntries(moved),
      HOST: "127.0.0.1",
      PORT: new URL(urls[name]).port,
      ...(environment.METRICS_PORT && { METRICS_PORT: new URL(metricsUrls[name]).port }),
    };
  }

  const processes = {};
  function start(name) {
    processes[name] = runTixy(serviceOf(name).command, environmentOf(name));
    return processes[name].prints(new RegExp(`Server listening at ${urls[name]}`));
  }

  await Promise.all(Object.keys(urls).map(start));
  return {
    services,
    urls,
    metricsUrls,
    environmentOf,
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
