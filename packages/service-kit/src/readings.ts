import type { Consumer, Outbox, Transport } from "@tixy/events";
import { Gauge, type Registry } from "prom-client";

/** Shorter than a scrape may take, so that one source that hangs does not cost the other figures. */
const PATIENCE_MS = 3000;

/** A figure that is read when it is asked for. Replicas give the same one: take their maximum. */
export interface Reading {
  readonly name: string;
  readonly help: string;
  /** With a label, `read` gives a figure for each of its values. The code alone names those. */
  readonly label?: string;
  read(): Promise<number | Record<string, number>>;
}

/** Undefined if its source fails, or is slow. */
export function take({ read }: Reading) {
  return new Promise<Awaited<ReturnType<Reading["read"]>> | undefined>((resolve) => {
    const timer = setTimeout(() => resolve(undefined), PATIENCE_MS);
    read()
      .then(resolve, () => resolve(undefined))
      .finally(() => clearTimeout(timer));
  });
}

/** A reading that cannot be taken is NaN, or with a label has no series. */
export function registerReading(registry: Registry, reading: Reading): void {
  const { name, help, label } = reading;
  new Gauge({
    name,
    help,
    labelNames: label ? [label] : [],
    registers: [registry],
    async collect() {
      const taken = await take(reading);
      this.reset();
      if (!label) return this.set(Number(taken));
      for (const [value, figure] of Object.entries(taken ?? {})) this.labels(value).set(figure);
    },
  });
}

/** What every service reports of its events. */
export function eventReadings<Tables>(
  outbox: Outbox<Tables>,
  consumer: Consumer,
  transport: Transport,
): Reading[] {
  return [
    { name: "tixy_outbox_events", help: "Events waiting to be published", read: outbox.backlog },
    {
      name: "tixy_outbox_oldest_seconds",
      help: "How long the oldest unpublished event has waited",
      read: outbox.oldestSeconds,
    },
    {
      name: "tixy_consumer_lag_events",
      help: "Published events that the service has yet to handle",
      label: "topic",
      read: () => transport.lag(consumer),
    },
    { name: "tixy_parked_events", help: "Events set aside as faulty", read: consumer.parkedCount },
  ];
}
