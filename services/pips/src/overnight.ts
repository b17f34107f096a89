import { lock } from "@tixy/events";
import { addDays, type Day, monthOf, startOf } from "@tixy/rules";
import type { Dependencies } from "@tixy/service-kit";
import { crown } from "./badges.ts";
import { daysDue, lastSettledDay } from "./days.ts";
import { linesOn, writeLines } from "./ledger.ts";
import { settle } from "./settlement.ts";
import { rebuildTotals } from "./standing.ts";
import type { Database, Tables } from "./tables.ts";

const ALERT_AFTER_SECONDS = 3600;
const RUN = "overnight run";

/**
 * Comes first, so that a result which arrives meanwhile waits, and then marks its day again. It takes
 * all the days at once, since a result or correction holds its day before its player's standing:
 * taking a day after some standings could deadlock with it.
 */
async function markSettled(transaction: Database, days: readonly Day[]): Promise<void> {
  await transaction
    .updateTable("days")
    .set({ settled: true, changed: false })
    .where("day", "in", days)
    .execute();
}

/** Answers how many lines it wrote. */
async function settleDay(transaction: Database, day: Day, now: Date): Promise<number> {
  const results = await transaction
    .selectFrom("results")
    .selectAll()
    .where("day", "=", day)
    .execute();
  const lines = settle(results, await linesOn(transaction, day));
  await writeLines(transaction, lines, now);
  return lines.length;
}

/** Waits for a run in progress, and keeps the next from starting until `release`. */
export async function hold(db: Database, purpose: Tables["holds"]["purpose"]): Promise<void> {
  await db.transaction().execute(async (transaction) => {
    await lock(transaction, RUN);
    await transaction
      .insertInto("holds")
      .values({ purpose })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  });
}

export async function release(db: Database, ...purposes: Tables["holds"]["purpose"][]) {
  await db.deleteFrom("holds").where("purpose", "in", purposes).execute();
}

export async function heldFor(db: Database) {
  return (await db.selectFrom("holds").select("purpose").executeTakeFirst())?.purpose;
}

/** How long the oldest day that has ended has been waiting to be settled. */
export async function secondsBehind(db: Database, now: Date): Promise<number> {
  const last = await lastSettledDay(db);
  return last ? Math.max(0, (now.getTime() - startOf(addDays(last, 2)).getTime()) / 1000) : 0;
}

/**
 * Settles whatever is due, then the totals and crowns, all or nothing. It reads no clock but to
 * date badges, so running it twice, on two replicas or days late gives the same ledger.
 */
export async function runOvernight({ db, outbox, clock }: Dependencies<Tables>): Promise<void> {
  if ((await daysDue(db)).length === 0) return;
  await outbox.transaction(async (transaction, emit) => {
    await lock(transaction, RUN);
    const started = performance.now();
    const days = await daysDue(transaction);
    const [firstDay, lastDay] = [days[0], days.at(-1)];
    if (!firstDay || !lastDay || (await heldFor(transaction))) return;
    const before = await lastSettledDay(transaction);
    await markSettled(transaction, days);
    let lines = 0;
    for (const day of days) lines += await settleDay(transaction, day, clock());
    const through = await lastSettledDay(transaction);
    if (!through) return;
    await rebuildTotals(transaction, emit, through, clock());
    const unfinished = monthOf(addDays(through, 1));
    for (const month of new Set(days.map(monthOf))) {
      if (month < unfinished) await crown(transaction, month, clock());
    }
    // An event that comes twice causes a pass that changes nothing, and is not worth a note.
    if (through === before && lines === 0) return;
    const seconds = (performance.now() - started) / 1000;
    const run = { ranAt: clock(), firstDay, lastDay, days: days.length, lines, seconds };
    await transaction.insertInto("runs").values(run).execute();
  });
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
