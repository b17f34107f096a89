import { type Day, dayOf } from "@tixy/rules";
import type { Dependencies } from "@tixy/service-kit";
import { sql } from "kysely";
import { PIP } from "./awards.ts";
import { markChanged } from "./days.ts";
import { writeLines } from "./ledger.ts";
import { BY_OPERATOR } from "./settlement.ts";
import type { Tables } from "./tables.ts";

const LARGEST_CORRECTION = 100_000;

export interface Correction {
  readonly playerId: string;
  readonly pips: number;
  /** The player sees it. */
  readonly reason: string;
  /** Today by default. */
  readonly day?: Day | undefined;
}

export async function correctPips({ db, clock }: Dependencies<Tables>, correction: Correction) {
  const { playerId, pips, reason, day = dayOf(clock()) } = correction;
  const halfPips = pips * PIP;
  if (!Number.isInteger(halfPips) || pips === 0 || Math.abs(pips) > LARGEST_CORRECTION) {
    throw new Error(`Give whole or half pips, such as 3 or -0.5, up to ${LARGEST_CORRECTION}.`);
  }
  if (day > dayOf(clock())) throw new Error("A correction cannot be dated to a day to come.");

  await db.transaction().execute(async (transaction) => {
    await markChanged(transaction, day);
    const { revision } = await transaction
      .selectFrom("ledger")
      .select(sql<number>`count(*)::int`.as("revision"))
      .where((where) => where.and({ day, playerId, subject: BY_OPERATOR }))
      .executeTakeFirstOrThrow();
    const line = { playerId, day, subject: BY_OPERATOR, revision, halfPips, reason, gameId: null };
    await writeLines(transaction, [{ ...line, cause: "CORRECTION" }], clock());
  });
}
