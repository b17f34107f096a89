import type { FastifyInstance } from "fastify";
import { Gauge, Histogram, Registry } from "prom-client";

export interface Reading {
  readonly name: string;
  readonly help: string;
  read(): Promise<number>;
}

/** Serves /metrics for Prometheus: the server's own requests, and the given readings. */
export function serveMetrics(app: FastifyInstance, readings: readonly Reading[]): void {
  const registry = new Registry();
  const registers = [registry];
  const requests = new Histogram({
    name: "tixy_request_seconds",
    help: "How long requests took",
    labelNames: ["route", "status"],
    registers,
  });
  for (const { name, help, read } of readings) {
    new Gauge({
      name,
      help,
      registers,
      async collect() {
        this.set(await read().catch(() => Number.NaN));
      },
    });
  }
  app.addHook("onResponse", async (request, reply) => {
    const labels = { route: request.routeOptions.url ?? "none", status: reply.statusCode };
    requests.observe(labels, reply.elapsedTime / 1000);
  });
  app.get("/metrics", async (_request, reply) =>
    reply.type(registry.contentType).send(await registry.metrics()),
  );
}
