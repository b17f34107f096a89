import { type Link, type Live, SESSIONS_CHANGED, type Viewer } from "@tixy/service-kit";
import { LRUCache } from "lru-cache";

const CACHED_SESSIONS = 50_000;
/** Bounds the harm of a signal that is lost without the connection seeming to break. */
const CACHE_MS = 30_000;

export interface Resolved {
  readonly viewer: Viewer | null;
  /** Whether the cookie should get a new lifetime. */
  readonly renewed: boolean;
}

export type Sessions = Awaited<ReturnType<typeof createSessions>>;

/** Turns tokens into viewers, asking the accounts service only for those not seen lately. */
export async function createSessions(accounts: Link, live: Live) {
  const cache = new LRUCache<string, { viewer: Viewer; askedAt: number; epoch: number }>({
    max: CACHED_SESSIONS,
    ttl: CACHE_MS,
  });
  // Changes are noted rather than evicted, which also covers a lookup that is still on its way.
  const changedAt = new LRUCache<string, number>({ ttl: 2 * CACHE_MS, ttlAutopurge: true });
  let tick = 0;

  const forget = (playerId: string) => void changedAt.set(playerId, ++tick);
  await live.listen(SESSIONS_CHANGED, forget);

  return {
    forget,

    async resolve(token: string): Promise<Resolved> {
      const epoch = live.epoch();
      const cached = cache.get(token);
      if (cached?.epoch === epoch && cached.askedAt > (changedAt.get(cached.viewer.id) ?? 0)) {
        return { viewer: cached.viewer, renewed: false };
      }
      const askedAt = ++tick;
      const { body } = await accounts.post<Resolved>("/calls/session", { token });
      if (body.viewer && epoch !== null) cache.set(token, { viewer: body.viewer, askedAt, epoch });
      return body;
    },
  };
}
