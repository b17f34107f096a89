import { addDays, startOf } from "@tixy/rules";
import type { Dependencies, Reading } from "@tixy/service-kit";
import { lastSettledDay } from "./days.ts";
import type { Database, Tables } from "./tables.ts";

const ALERT_AFTER_SECONDS = 3600;

/** How long the oldest day that has ended has been waiting to be settled. */
export async function secondsBehind(db: Database, now: Date): Promise<number> {
  const last = await lastSettledDay(db);
  return last ? Math.max(0, (now.getTime() - startOf(addDays(last, 2)).getTime()) / 1000) : 0;
}

/** Speaks only from its second look on, since a site that has been off starts out behind. */
export function watchForDelay({ db, clock, log }: Dependencies<Tables>): () => Promise<void> {
  let wasLate = false;
  return async () => {
    const seconds = await secondsBehind(db, clock());
    const isLate = seconds > ALERT_AFTER_SECONDS;
    if (isLate && wasLate) log.error({ seconds }, "A day has waited over an hour for its results");
    wasLate = isLate;
  };
}

export const delayReadings = ({ db, clock }: Dependencies<Tables>): Reading[] => [
  {
    name: "tixy_pips_behind_seconds",
    help: "How long the oldest ended day has waited to be settled",
    read: () => secondsBehind(db, clock()),
  },
  {
    name: "tixy_pips_last_settled_day_timestamp_seconds",
    help: "When the last settled day began, in Unix time. NaN until a day is settled",
    async read() {
      const day = await lastSettledDay(db);
      return day ? startOf(day).getTime() / 1000 : Number.NaN;
    },
  },
];
