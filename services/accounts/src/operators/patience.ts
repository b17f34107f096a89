import { setTimeout as sleep } from "node:timers/promises";

/** Longer than a reading may take. A service that hangs must not hold up the news of the others. */
const PATIENCE_MS = 4000;

export function orNothing<Answer>(question: Promise<Answer>): Promise<Answer | undefined> {
  return Promise.race([
    question.catch(() => undefined),
    sleep(PATIENCE_MS, undefined, { ref: false }),
  ]);
}
