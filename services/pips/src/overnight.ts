import { whileLocked } from "@tixy/events";
import { addDays, type Day, monthOf } from "@tixy/rules";
import type { Dependencies } from "@tixy/service-kit";
import { crown } from "./badges.ts";
import { inBatches } from "./batches.ts";
import { daysDue, lastSettledDay, markSettled } from "./days.ts";
import { heldFor, RUN_LOCK } from "./holds.ts";
import { writeLines } from "./ledger.ts";
import { playerDays } from "./results.ts";
import { settle } from "./settlement.ts";
import type { Database, Tables } from "./tables.ts";
import { changedTotals, storeTotals } from "./totals.ts";

/** Answers how many lines it wrote. */
async function settleDay(connection: Database, day: Day, now: Date): Promise<number> {
  let written = 0;
  for await (const players of inBatches(connection, playerDays(day))) {
    const lines = players.flatMap(settle);
    if (lines.length === 0) continue;
    await connection.transaction().execute((transaction) => writeLines(transaction, lines, now));
    written += lines.length;
  }
  return written;
}

/**
 * Settles whatever is due, then the totals and crowns. It commits a batch of players at a time, so
 * it holds up no game, and marks the days last, so the next run completes one that was cut short.
 * It reads no clock but to date badges: twice, on two replicas or days late gives the same ledger.
 */
export async function runOvernight({ db, outbox, clock }: Dependencies<Tables>): Promise<void> {
  if ((await daysDue(db)).length === 0) return;
  await whileLocked(db, RUN_LOCK, async (connection) => {
    const started = performance.now();
    const due = await daysDue(connection);
    const days = due.map(({ day }) => day);
    const [firstDay, lastDay] = [days[0], days.at(-1)];
    if (!firstDay || !lastDay || (await heldFor(connection))) return;
    let lines = 0;
    for (const day of days) lines += await settleDay(connection, day, clock());

    const before = await lastSettledDay(connection);
    const through = before && before > lastDay ? before : lastDay;
    for await (const totals of inBatches(connection, changedTotals(through))) {
      await outbox.transaction((transaction, emit) =>
        storeTotals(transaction, emit, totals, clock()),
      );
    }

    await connection.transaction().execute(async (transaction) => {
      const unfinished = monthOf(addDays(through, 1));
      for (const month of new Set(days.map(monthOf))) {
        if (month < unfinished) await crown(transaction, month, clock());
      }
      await markSettled(transaction, due);
      // An event that comes twice causes a pass that changes nothing, and is not worth a note.
      if (through === before && lines === 0) return;
      const seconds = (performance.now() - started) / 1000;
      const run = { ranAt: clock(), firstDay, lastDay, days: days.length, lines, seconds };
      await transaction.insertInto("runs").values(run).execute();
    });
  });
}
