import { CHANGED, type Live, MOVED, SESSIONS_CHANGED } from "@tixy/service-kit";

const TICK_MS = 1000;
/** While signals are down, or after an answer with errors. */
const ANXIOUS_TICKS = 2;

/** Tells one subscription when to look again. */
export interface Watcher {
  /** Resolves once something may have changed since the last call, or the watcher has been closed. */
  next(anxious: boolean): Promise<void>;
  readonly closed: boolean;
  close(): void;
}

interface Waiting {
  wake(): void;
  ticks: number;
}

export type Watchers = Awaited<ReturnType<typeof createWatchers>>;

export async function createWatchers(live: Live) {
  const all = new Set<Waiting>();
  const byTopic = new Map<string, Set<Waiting>>();
  const wakeAll = (waiting: Iterable<Waiting> = []) => {
    for (const { wake } of waiting) wake();
  };
  await live.listen(CHANGED, (id) => wakeAll(byTopic.get(id)));
  await live.listen(MOVED, (id) => wakeAll(byTopic.get(gamesOf(id))));
  await live.listen(SESSIONS_CHANGED, (id) => wakeAll(byTopic.get(sessionsOf(id))));

  let epoch = live.epoch();
  const timer = setInterval(() => {
    const before = epoch;
    epoch = live.epoch();
    if (epoch !== before) wakeAll(all);
    for (const waiting of all) {
      if (epoch === null) waiting.ticks = Math.min(waiting.ticks, ANXIOUS_TICKS);
      if (--waiting.ticks <= 0) waiting.wake();
    }
  }, TICK_MS).unref();

  return {
    stop: () => clearInterval(timer),

    /** A signal can be lost, so it also looks again after `seconds` anyway. */
    watch(topics: readonly string[], seconds: number): Watcher {
      let [woken, closed] = [false, false];
      let resume: (() => void) | undefined;
      const waiting = {
        ticks: seconds,
        wake() {
          woken = true;
          resume?.();
        },
      };
      all.add(waiting);
      for (const topic of topics)
        byTopic.set(topic, (byTopic.get(topic) ?? new Set()).add(waiting));

      return {
        async next(anxious) {
          waiting.ticks = anxious ? ANXIOUS_TICKS : seconds;
          if (!woken) await new Promise<void>((resolve) => (resume = resolve));
          woken = false;
        },
        get closed() {
          return closed;
        },
        close() {
          closed = true;
          all.delete(waiting);
          for (const topic of topics) {
            byTopic.get(topic)?.delete(waiting);
            if (byTopic.get(topic)?.size === 0) byTopic.delete(topic);
          }
          waiting.wake();
        },
      };
    },
  };
}

/** The topic that is signalled when any of a player's sessions ends. */
export const sessionsOf = (playerId: string) => `sessions ${playerId}`;

/** The topic that is signalled when a game moves on, or one at whose table a player sits. */
export const gamesOf = (id: string) => `games ${id}`;
