import { sum } from "@tixy/rules";
import { BEAT_SECONDS, type Beat } from "@tixy/service-kit";

const BEAT_MS = BEAT_SECONDS * 1000;
const KEPT_MS = 10 * 60_000;
const MINUTE_MS = 60_000;
/** A part that has missed this many beats no longer has present figures. */
const SILENT_BEATS = 3;

/** `moments` holds the beats of every replica, for each of some moments in order. */
function vitalsOf(moments: readonly (readonly Beat[])[]) {
  const all = moments.flat();
  const last = moments.at(-1) ?? [];
  const total = (beats: readonly Beat[], of: (beat: Beat) => number) => sum(beats.map(of));
  const operations = total(all, (beat) => beat.operations);
  const bounds = last[0]?.within.map(([seconds]) => seconds) ?? [];
  const kept = (_: number, index: number) =>
    total(all, ({ within }) => within[index]?.[1] ?? 0) >= 0.95 * operations;
  return {
    at: new Date(last[0]?.at ?? 0),
    replicas: last.length,
    perSecond: operations / (moments.length * BEAT_SECONDS),
    errors: total(all, (beat) => beat.errors),
    p95Ms: operations > 0 ? 1000 * (bounds.find(kept) ?? Math.max(...bounds)) : null,
    loopDelayMs: Math.max(...all.map((beat) => beat.loopDelayMs)),
    memoryBytes: total(last, (beat) => beat.memoryBytes),
    poolBusy: total(last, (beat) => beat.poolBusy),
    poolLimit: total(last, (beat) => beat.poolLimit),
    sockets: total(last, (beat) => beat.sockets),
  };
}

export type Vitals = ReturnType<typeof createVitals>;

/** Remembers the latest beats of every part. Times are the machine's, and no rule depends on them. */
export function createVitals() {
  const parts = new Map<string, Map<number, Beat[]>>();

  return {
    hear(beat: Beat): void {
      const moments = parts.get(beat.part) ?? new Map<number, Beat[]>();
      parts.set(beat.part, moments.set(beat.at, [...(moments.get(beat.at) ?? []), beat]));
      for (const at of moments.keys()) if (at <= beat.at - KEPT_MS) moments.delete(at);
    },

    of(part: string, now: number) {
      // Not the moment whose beats may still be coming in.
      const moments = [...(parts.get(part) ?? [])]
        .filter(([at]) => at > now - KEPT_MS && at < now - 1000)
        .sort(([one], [other]) => one - other);
      const since = (ms: number) => moments.filter(([at]) => at > now - ms).map(([, all]) => all);
      return {
        history: moments.map(([, beats]) => vitalsOf([beats])),
        lastMinute: since(SILENT_BEATS * BEAT_MS).length > 0 ? vitalsOf(since(MINUTE_MS)) : null,
      };
    },
  };
}
