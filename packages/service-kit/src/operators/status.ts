import { latestParked, type ParkedEvent } from "@tixy/events";
import type { QueryExecutorProvider } from "kysely";
import type { Platform } from "../platform.ts";
import { type Reading, take } from "../readings.ts";
import type { ServiceName } from "./orders.ts";

const PARKED_SHOWN = 5;

export interface Status {
  /** By the name that each has in /metrics. One that could not be taken is missing. */
  readonly readings: Record<string, number | Record<string, number> | null | undefined>;
  readonly parked: ParkedEvent[];
}

/** Throws if the service's database does not answer. */
export async function statusOf(db: QueryExecutorProvider, readings: readonly Reading[]) {
  const [parked, taken] = await Promise.all([
    latestParked(db, PARKED_SHOWN),
    Promise.all(readings.map(async (reading) => [reading.name, await take(reading)])),
  ]);
  return { readings: Object.fromEntries(taken), parked } satisfies Status;
}

export async function askStatus({ link }: Pick<Platform, "link">, service: ServiceName) {
  return (await link(service).post<Status>("/calls/status", {})).body;
}
