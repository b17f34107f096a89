import { type Platform, SESSIONS_CHANGED } from "@tixy/service-kit";
import { LRUCache } from "lru-cache";
import { busy, type Capacity } from "./capacity.ts";

const CACHED_TOKENS = 50_000;
/** Bounds the harm of a signal that is lost without the connection seeming to break. */
const CACHE_MS = 30_000;

interface Resolved<Holder> {
  readonly viewer: Holder | null;
  /** Whether a session's cookie should get a new lifetime. */
  readonly renewed?: boolean;
}

export interface Tokens<Holder> {
  resolve(token: string): Promise<Resolved<Holder>>;
  forget(playerId: string): void;
}

/** Finds whose session or API key a token is, asking accounts only for those not seen lately. */
export async function createTokens<Holder extends { id: string }>(
  call: "session" | "apiKey",
  { link, live }: Platform,
  capacity: Capacity,
): Promise<Tokens<Holder>> {
  const accounts = link("accounts");
  const cache = new LRUCache<string, { viewer: Holder; askedAt: number; epoch: number }>({
    max: CACHED_TOKENS,
    ttl: CACHE_MS,
  });
  // Changes are noted rather than evicted, which also covers a lookup that is still on its way.
  const changedAt = new LRUCache<string, number>({ ttl: 2 * CACHE_MS, ttlAutopurge: true });
  let tick = 0;

  const forget = (playerId: string) => void changedAt.set(playerId, ++tick);
  await live.listen(SESSIONS_CHANGED, forget);

  return {
    forget,

    async resolve(token) {
      const epoch = live.epoch();
      const cached = cache.get(token);
      if (cached?.epoch === epoch && cached.askedAt > (changedAt.get(cached.viewer.id) ?? 0)) {
        return { viewer: cached.viewer };
      }
      const askedAt = ++tick;
      const sent = capacity("accounts", () =>
        accounts.post<Resolved<Holder>>(`/calls/${call}`, { token }),
      );
      if (!sent) throw busy();
      const { body } = await sent;
      if (body.viewer && epoch !== null) cache.set(token, { viewer: body.viewer, askedAt, epoch });
      return body;
    },
  };
}
