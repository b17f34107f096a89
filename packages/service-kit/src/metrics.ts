import type { FastifyInstance } from "fastify";
import { Histogram, Registry } from "prom-client";
import { type Reading, registerReading } from "./readings.ts";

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
  for (const reading of readings) registerReading(registry, reading);
  app.addHook("onResponse", async (request, reply) => {
    const labels = { route: request.routeOptions.url ?? "none", status: reply.statusCode };
    requests.observe(labels, reply.elapsedTime / 1000);
  });
  app.get("/metrics", async (_request, reply) =>
    reply.type(registry.contentType).send(await registry.metrics()),
  );
}
