import { addDays, dayOf } from "@tixy/rules";
import { type Dependencies, planCatchUp, type Report } from "@tixy/service-kit";
import { changedDays, lastSettledDay } from "./days.ts";
import { secondsBehind } from "./delay.ts";
import { heldFor } from "./holds.ts";
import { runOvernight } from "./overnight.ts";
import type { Tables } from "./tables.ts";

// The overnight run, as an operator sees it and starts it.

const RUNS_SHOWN = 7;

export async function describeNights({ db, clock }: Dependencies<Tables>) {
  const settledThrough = await lastSettledDay(db);
  const runs = db.selectFrom("runs").selectAll().orderBy("id", "desc").limit(RUNS_SHOWN);
  const waiting = changedDays(db).where("day", "<", dayOf(clock())).limit(RUNS_SHOWN);
  return {
    settledThrough,
    behindSeconds: await secondsBehind(db, clock()),
    heldFor: await heldFor(db),
    runs: await runs.execute(),
    waiting: await waiting.execute(),
  };
}

/** Fetches what the unsettled days are waiting for, rather than waiting for it too. */
export async function prepareRun(dependencies: Dependencies<Tables>): Promise<Report> {
  const { db, clock } = dependencies;
  const settle = { service: "pips", command: "settle" } as const;
  const last = await lastSettledDay(db);
  const since = last && addDays(last, 1);
  if (since && since >= dayOf(clock())) return { next: [settle] };
  const types = ["game.finished", "day.closed"] as const;
  const { found, next } = await planCatchUp(dependencies, "pips", types, since);
  return { found, next: [...next, settle] };
}

export async function settleNow(dependencies: Dependencies<Tables>): Promise<Report> {
  await runOvernight(dependencies);
  const { settledThrough, heldFor } = await describeNights(dependencies);
  if (heldFor) return { note: `Nothing is settled until the ${heldFor} has ended.` };
  if (!settledThrough) return { note: "No day has closed yet." };
  return { note: `The days are settled through ${settledThrough}.` };
}
