import type { Controls, Dependencies } from "@tixy/service-kit";
import { type Correction, correctPips } from "./correction.ts";
import { factsOf } from "./facts.ts";
import { hold, release } from "./holds.ts";
import { describeNights, prepareRun, settleNow } from "./nights.ts";
import { forgetResults } from "./results.ts";
import type { Tables } from "./tables.ts";

export function controls(dependencies: Dependencies<Tables>): Controls {
  const { db } = dependencies;
  return {
    commands: {
      correctPips: (correction: Correction) => correctPips(dependencies, correction),
      nights: () => describeNights(dependencies),
      runOvernight: () => prepareRun(dependencies),
      settle: () => settleNow(dependencies),
      holdForDemonstration: () => hold(db, "demonstration"),
      endDemonstration: () => release(db, "demonstration"),
    },
    facts: factsOf(dependencies),
    // The ledger and the badges are records. Only what a day is settled from is rebuilt.
    rebuild: {
      empty: () => hold(db, "rebuild").then(() => forgetResults(db)),
      // Every result is in now, also those of a demonstration that failed.
      finish: () => release(db, "rebuild", "demonstration"),
    },
  };
}
