import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openPostgres } from "@tixy/postgres";
import getPort from "get-port";
import { startProcess } from "./process.ts";
import { hasDocker, programs } from "./programs.ts";

// Each server comes from testcontainers where a Docker engine runs, and else from a local program.

export interface Server {
  readonly address: string;
  /** Unless it runs in a container. */
  readonly pid?: number | undefined;
  stop(): Promise<unknown>;
}

export async function startPostgres(): Promise<Server> {
  if (hasDocker()) {
    const { PostgreSqlContainer } = await import("@testcontainers/postgresql");
    const container = await new PostgreSqlContainer("postgres:17")
      .withCommand(["postgres", "-c", "max_connections=200"])
      .start();
    return { address: container.getConnectionUri(), stop: () => container.stop() };
  }
  const folder = await mkdtemp(join(tmpdir(), "tixy-test-"));
  const postgres = await openPostgres(folder);
  return {
    address: postgres.url,
    stop: () => postgres.close().then(() => rm(folder, { recursive: true })),
  };
}

/** Given the port of one that has stopped, it comes back at the same address. */
export async function startRedis(port?: number): Promise<Server & { port: number }> {
  const host = port ?? (await getPort());
  const where = { address: `redis://127.0.0.1:${host}`, port: host };
  if (hasDocker()) {
    const { GenericContainer } = await import("testcontainers");
    const container = await new GenericContainer("redis:7")
      .withExposedPorts({ container: 6379, host })
      .start();
    return { ...where, stop: () => container.stop() };
  }
  const flags = ["--bind", "127.0.0.1", "--port", String(host), "--save", ""];
  const redis = startProcess(String(programs.redis), flags);
  await redis.prints(/Ready to accept connections/);
  return { ...where, pid: redis.pid, stop: () => redis.stop() };
}

/** Without Docker this is librdkafka's mock cluster, which speaks the Kafka wire protocol. */
export async function startKafka(): Promise<Server> {
  if (hasDocker()) {
    const { KafkaContainer } = await import("@testcontainers/kafka");
    const container = await new KafkaContainer("confluentinc/cp-kafka:7.7.1").withKraft().start();
    const address = `${container.getHost()}:${container.getMappedPort(9093)}`;
    return { address, stop: () => container.stop() };
  }
  // As a producer that waits for input, kcat keeps the cluster up.
  const flags = ["-b", "127.0.0.1:1", "-X", "test.mock.num.brokers=1", "-P", "-t", "keepalive"];
  const kcat = startProcess(String(programs.kafka), flags);
  const [, address = ""] = await kcat.prints(/replaced with (127\.0\.0\.1:\d+)\s/);
  return { address, pid: kcat.pid, stop: () => kcat.stop("SIGKILL") };
}
