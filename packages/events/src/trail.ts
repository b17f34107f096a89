import { AsyncLocalStorage } from "node:async_hooks";
import {
  propagation,
  ROOT_CONTEXT,
  type Span,
  SpanKind,
  SpanStatusCode,
  trace,
} from "@opentelemetry/api";

/** What ties together all that one request sets off, across services and events. */
export interface Trail {
  readonly requestId: string;
  /** In the W3C's form. Only while traces are exported. */
  readonly traceparent?: string | undefined;
}

export interface Step {
  readonly name: string;
  readonly service: string;
  readonly kind: "SERVER" | "CONSUMER";
}

const storage = new AsyncLocalStorage<Trail>();

export const currentTrail = (): Trail | undefined => storage.getStore();

/** Runs `work` as the next step of a trail. It has to end the span, at once or later. */
export function beginStep<Result>(from: Trail, step: Step, work: (span: Span) => Result): Result {
  const { requestId } = from;
  const attributes = { "tixy.service": step.service, "tixy.request_id": requestId };
  const span = trace
    .getTracer("tixy")
    .startSpan(
      step.name,
      { kind: SpanKind[step.kind], attributes },
      propagation.extract(ROOT_CONTEXT, from),
    );
  const trail = { requestId };
  propagation.inject(trace.setSpan(ROOT_CONTEXT, span), trail);
  return storage.run(trail, work, span);
}

/** A step that ends with its work. */
export function takeStep<Result>(from: Trail, step: Step, work: () => Promise<Result>) {
  return beginStep(from, step, async (span) => {
    try {
      return await work();
    } catch (error) {
      // Not the error's text, which may quote a row.
      span.setStatus({ code: SpanStatusCode.ERROR });
      throw error;
    } finally {
      span.end();
    }
  });
}
