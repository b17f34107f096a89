import { setTimeout as sleep } from "node:timers/promises";

/** Only a guard against hangs. */
const PATIENCE_MS = 60_000;

/** Runs a check until it stops throwing, for what follows through an event. */
export async function eventually<Result>(check: () => Result | Promise<Result>): Promise<Result> {
  const deadline = performance.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (performance.now() > deadline) throw error;
      await sleep(25);
    }
  }
}
