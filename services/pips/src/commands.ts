import { type Controls, type Dependencies, fact } from "@tixy/service-kit";
import { type Correction, correctPips } from "./correction.ts";
import { describeNights, prepareRun, settleNow } from "./nights.ts";
import { hold, release } from "./overnight.ts";
import { forgetResults } from "./results.ts";
import { totalled } from "./standing.ts";
import type { Tables } from "./tables.ts";

export function controls(dependencies: Dependencies<Tables>): Controls {
  const { db, clock } = dependencies;
  return {
    commands: {
      correctPips: (correction: Correction) => correctPips(dependencies, correction),
      nights: () => describeNights(dependencies),
      runOvernight: () => prepareRun(dependencies),
      settle: () => settleNow(dependencies),
      holdForDemonstration: () => hold(db, "demonstration"),
      endDemonstration: () => release(db, "demonstration"),
    },
    facts: {
      "pips.totalled": fact({
        rows: () =>
          db
            .selectFrom("standings")
            .select(["playerId as id", "byMonth", "version"])
            .where("version", ">", 0),
        events: (rows) =>
          rows.map(({ id, ...row }) => totalled([{ playerId: id, ...row }], clock())),
      }),
    },
    // The ledger and the badges are records. Only what a day is settled from is rebuilt.
    rebuild: {
      empty: () => hold(db, "rebuild").then(() => forgetResults(db)),
      // Every result is in now, also those of a demonstration that failed.
      finish: () => release(db, "rebuild", "demonstration"),
    },
  };
}
