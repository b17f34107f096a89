import type { FastifyInstance } from "fastify";
import { AggregatorRegistry, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";

export const SECONDS_BUCKETS = [0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10];

/** CPU, memory and event-loop delay. They are the process's, however many parts share it. */
export const PROCESS_METRICS = new Registry();
// prom-client would wake the process 100 times a second to watch the loop. The pulse does that.
collectDefaultMetrics({ register: PROCESS_METRICS, eventLoopMonitoringPrecision: 3_600_000 });
for (const { name } of PROCESS_METRICS.getMetricsAsArray()) {
  if (name.startsWith("nodejs_eventloop")) PROCESS_METRICS.removeSingleMetric(name);
}

export const LOOP_DELAY = new Gauge({
  name: "tixy_loop_delay_seconds",
  help: "The longest that the event loop was seen to be late in the last few seconds",
  registers: [PROCESS_METRICS],
});

export type Metrics = ReturnType<typeof createMetrics>;

/** The metrics of the parts in one process. */
export function createMetrics() {
  const parts = new Map<string, Registry>();
  return {
    parts: parts as ReadonlyMap<string, Registry>,

    /** A part's own, which all carry its name as the label `service`. */
    of(service: string): Registry {
      const registry = parts.get(service) ?? new Registry();
      registry.setDefaultLabels({ service });
      parts.set(service, registry);
      return registry;
    },

    async text(): Promise<string> {
      const each = await Promise.all([...parts.values()].map((part) => part.getMetricsAsJSON()));
      const registries = [PROCESS_METRICS, AggregatorRegistry.aggregate(each)];
      return (await Promise.all(registries.map((registry) => registry.metrics()))).join("\n");
    },
  };
}

export function timeRequests(app: FastifyInstance, registry: Registry): void {
  const requests = new Histogram({
    name: "tixy_request_seconds",
    help: "How long HTTP requests took",
    labelNames: ["route", "status"],
    buckets: SECONDS_BUCKETS,
    registers: [registry],
  });
  app.addHook("onResponse", (request, reply, done) => {
    const labels = { route: request.routeOptions.url ?? "none", status: reply.statusCode };
    requests.observe(labels, reply.elapsedTime / 1000);
    done();
  });
}

export function serveMetrics(app: FastifyInstance, metrics: Metrics): void {
  app.get("/metrics", async (_request, reply) =>
    reply.type(Registry.PROMETHEUS_CONTENT_TYPE).send(await metrics.text()),
  );
}
