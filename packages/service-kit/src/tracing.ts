import { propagation, trace } from "@opentelemetry/api";
import { z } from "zod";
import { type Environment, readSettings, setting } from "./settings.ts";

/** Exports traces if an endpoint is set, and loads nothing otherwise. Gives the way to stop. */
export async function startTracing(environment: Environment): Promise<() => Promise<void>> {
  const { OTEL_EXPORTER_OTLP_ENDPOINT: endpoint, OTEL_SERVICE_NAME } = readSettings(
    {
      OTEL_EXPORTER_OTLP_ENDPOINT: setting.url(/^https?:\/\//, "http://127.0.0.1:4318").optional(),
      OTEL_SERVICE_NAME: z.string().default("tixy"),
    },
    environment,
  );
  if (!endpoint) return async () => {};
  const { W3CTraceContextPropagator } = await import("@opentelemetry/core");
  const { OTLPTraceExporter } = await import("@opentelemetry/exporter-trace-otlp-http");
  const { resourceFromAttributes } = await import("@opentelemetry/resources");
  const { BasicTracerProvider, BatchSpanProcessor } = await import("@opentelemetry/sdk-trace-base");
  // Not the all-in-one SDK, whose detectors and default exporters call addresses unasked.
  const url = `${endpoint.replace(/\/$/, "")}/v1/traces`;
  const provider = new BasicTracerProvider({
    resource: resourceFromAttributes({ "service.name": OTEL_SERVICE_NAME }),
    spanProcessors: [new BatchSpanProcessor(new OTLPTraceExporter({ url }))],
  });
  trace.setGlobalTracerProvider(provider);
  propagation.setGlobalPropagator(new W3CTraceContextPropagator());
  return () => provider.shutdown();
}
