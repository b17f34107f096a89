import { randomUUID } from "node:crypto";
import { type Platform, PRESENCE_SECONDS, reportPresence, startLoop } from "@tixy/service-kit";

/** Keeps a report within what a service takes in one request. */
const PLAYERS_PER_REPORT = 5000;

/** Keeps the social service told of which players have a socket open at this gateway. */
export function startPresence(platform: Platform) {
  const gatewayId = randomUUID();
  const sockets = new Map<string, number>();
  const changed = new Set<string>();
  let renewedAt = performance.now();

  async function report(): Promise<void> {
    const renews = performance.now() - renewedAt > (PRESENCE_SECONDS * 1000) / 2;
    const ids = [...new Set([...changed, ...(renews ? sockets.keys() : [])])];
    if (renews) renewedAt = performance.now();
    changed.clear();
    while (ids.length > 0) {
      const some = ids.splice(0, PLAYERS_PER_REPORT);
      const present = some.filter((id) => sockets.has(id));
      await reportPresence(platform, {
        gatewayId,
        present,
        gone: some.filter((id) => !sockets.has(id)),
      });
    }
  }

  // A failed report has been logged, and the next renewal makes up for it.
  const loop = startLoop({ work: report, restMs: (PRESENCE_SECONDS * 1000) / 2, onError() {} });

  return {
    count(playerId: string, change: 1 | -1): void {
      const before = sockets.get(playerId) ?? 0;
      if (before + change > 0) sockets.set(playerId, before + change);
      else sockets.delete(playerId);
      if (before > 0 === sockets.has(playerId)) return;
      changed.add(playerId);
      loop.wake();
    },

    async stop(): Promise<void> {
      await loop.stop();
      for (const id of sockets.keys()) changed.add(id);
      sockets.clear();
      await report().catch(() => {});
    },
  };
}
