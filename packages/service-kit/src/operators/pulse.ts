import { monitorEventLoopDelay } from "node:perf_hooks";
import { sum } from "@tixy/rules";
import type { Registry } from "prom-client";
import type { Live } from "../live/live.ts";
import { LOOP_DELAY, type Metrics, SECONDS_BUCKETS } from "../metrics.ts";

/** Carries a `Beat` from each part of each process, for the operators' page. */
export const PULSE = "pulse";
export const BEAT_SECONDS = 5;
const BEAT_MS = BEAT_SECONDS * 1000;
/** Each look at the event loop wakes the process, and most of an idle one's CPU goes to that. */
const RESOLUTION_MS = 250;

/** How one replica of a part has fared since its last beat. */
export interface Beat {
  readonly part: string;
  /** In Unix milliseconds. All processes beat at the same moments. */
  readonly at: number;
  readonly operations: number;
  /** Those that failed, or found a service unavailable. */
  readonly errors: number;
  /** For each bound in seconds, how many operations took no longer. */
  readonly within: readonly (readonly [number, number])[];
  readonly loopDelayMs: number;
  readonly memoryBytes: number;
  readonly poolBusy: number;
  readonly poolLimit: number;
  readonly sockets: number;
}

type Labels = Record<string, string | number | undefined>;

/** Adds up those of a metric's series whose labels pass a test. */
async function seriesOf(registry: Registry, name: string) {
  const values = (await registry.getSingleMetric(name)?.get())?.values ?? [];
  return (passes: (labels: Labels) => boolean) =>
    sum(values.filter(({ labels }) => passes(labels)).map(({ value }) => value));
}

async function readPart(registry: Registry) {
  const operations = await seriesOf(registry, "tixy_operation_seconds");
  const pool = await seriesOf(registry, "tixy_pool_connections");
  const sockets = await seriesOf(registry, "tixy_live_connections");
  const isError = ({ outcome }: Labels) => outcome === "failed" || outcome === "unavailable";
  return {
    operations: operations(({ le }) => le === "+Inf"),
    errors: operations((labels) => labels.le === "+Inf" && isError(labels)),
    within: SECONDS_BUCKETS.map((bound) => operations(({ le }) => le === bound)),
    poolBusy: pool(({ state }) => state === "busy"),
    poolLimit: pool(({ state }) => state === "limit"),
    sockets: sockets(() => true),
  };
}

/** Sent rather than asked for, since an address reaches only one replica, and none the gateway. */
export function startPulse({ parts }: Metrics, live: Live) {
  const delays = monitorEventLoopDelay({ resolution: RESOLUTION_MS });
  delays.enable();
  const before = new Map<string, Awaited<ReturnType<typeof readPart>>>();
  let timer: NodeJS.Timeout;

  async function beat(at: number) {
    const loopDelayMs = Math.max(0, delays.max / 1e6 - RESOLUTION_MS);
    delays.reset();
    LOOP_DELAY.set(loopDelayMs / 1000);
    for (const [part, registry] of parts) {
      const [last, now] = [before.get(part), await readPart(registry)];
      before.set(part, now);
      const news: Beat = {
        ...now,
        part,
        at,
        operations: now.operations - (last?.operations ?? 0),
        errors: now.errors - (last?.errors ?? 0),
        within: SECONDS_BUCKETS.map((bound, index) => [
          bound,
          (now.within[index] ?? 0) - (last?.within[index] ?? 0),
        ]),
        loopDelayMs,
        memoryBytes: process.memoryUsage.rss(),
      };
      await live.signal(PULSE, JSON.stringify(news));
    }
  }

  function awaitBeat() {
    // A timer can fire a moment early, and must not give the same beat twice.
    const at = Math.ceil((Date.now() + RESOLUTION_MS) / BEAT_MS) * BEAT_MS;
    timer = setTimeout(() => {
      awaitBeat();
      void beat(at);
    }, at - Date.now()).unref();
  }

  awaitBeat();
  return {
    stop() {
      clearTimeout(timer);
      delays.disable();
    },
  };
}
