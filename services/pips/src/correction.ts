import { type Day, dayOf } from "@tixy/rules";
import { badInput, type Dependencies, type Report } from "@tixy/service-kit";
import { PIP } from "./awards.ts";
import { markChanged } from "./days.ts";
import { writeLines } from "./ledger.ts";
import { BY_OPERATOR } from "./settlement.ts";
import type { Tables } from "./tables.ts";

const LARGEST_CORRECTION = 100_000;

export interface Correction {
  /** The same id again writes no second line. */
  readonly id: string;
  readonly playerId: string;
  readonly pips: number;
  /** The player sees it. */
  readonly reason: string;
  readonly day: Day;
}

export async function correctPips(
  { db, clock }: Dependencies<Tables>,
  { id, playerId, pips, reason, day }: Correction,
): Promise<Report> {
  const halfPips = pips * PIP;
  if (!Number.isInteger(halfPips) || pips === 0 || Math.abs(pips) > LARGEST_CORRECTION) {
    const form = `Give whole or half pips, such as 3 or -0.5, up to ${LARGEST_CORRECTION}.`;
    throw badInput("pips", form);
  }
  if (day > dayOf(clock())) throw badInput("day", "A correction cannot be dated to a day to come.");

  const subject = `${BY_OPERATOR} ${id}`;
  const line = { playerId, day, subject, revision: 0, halfPips, reason, gameId: null };
  await db.transaction().execute(async (transaction) => {
    await writeLines(transaction, [{ ...line, cause: "CORRECTION" }], clock());
    await markChanged(transaction, day);
  });
  return { note: "The pips are corrected. The totals follow once that day is settled." };
}
