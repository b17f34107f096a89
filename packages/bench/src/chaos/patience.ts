import { setTimeout as sleep } from "node:timers/promises";

/** Far longer than any one fault lasts. */
const PATIENCE_MS = 120_000;

export class Stuck extends Error {}

/** Tries again until an attempt gives something. An attempt that throws has given nothing. */
export async function until<Value>(
  what: string,
  attempt: () => Promise<Value | undefined | false>,
  restMs = 200,
): Promise<Value> {
  let cause: unknown;
  for (const end = performance.now() + PATIENCE_MS; performance.now() < end; await sleep(restMs)) {
    const value = await attempt().catch((error: unknown) => {
      cause = error;
    });
    if (value) return value;
  }
  throw new Stuck(`Waited in vain for ${what}. ${cause ?? ""}`);
}
