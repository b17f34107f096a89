import { useState } from "react";
import { type Failure, failureOf } from "./failure.ts";

/** The state of something that the player asked for, which runs once at a time and may fail. */
export function useAttempt() {
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<Failure | null>(null);

  async function attempt(action: () => Promise<unknown>): Promise<void> {
    if (busy) return;
    setBusy(true);
    setFailure(null);
    await action().catch((error: unknown) => setFailure(failureOf(error)));
    setBusy(false);
  }

  return { busy, failure, setFailure, attempt };
}
