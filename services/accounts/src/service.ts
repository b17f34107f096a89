import { PULSE, passOnShellSignals, type Service } from "@tixy/service-kit";
import { createApiKeys } from "./api-keys.ts";
import { factsOf } from "./facts.ts";
import { DELETED_NAME } from "./names.ts";
import { continueActions } from "./operators/steps.ts";
import { createVitals } from "./operators/vitals.ts";
import { playerById, playerByName, playersByIds } from "./players.ts";
import { dropExpiredResetLinks } from "./reset-links.ts";
import { createResolvers } from "./resolvers.ts";
import { dropExpiredSessions, resolveSession } from "./sessions.ts";
import type { Tables } from "./tables.ts";

export const accounts: Service<Tables> = {
  name: "accounts",
  root: new URL("..", import.meta.url),
  controls: (dependencies) => ({ facts: factsOf(dependencies) }),
  wire(dependencies) {
    const { db, clock, live } = dependencies;
    const vitals = createVitals();
    return {
      resolvers: createResolvers(dependencies, vitals),
      start() {
        void live.listen(PULSE, (beat) => vitals.hear(JSON.parse(beat)));
        return passOnShellSignals(dependencies);
      },
      calls: {
        session: ({ token }: { token: string }) => resolveSession(db, token, clock()),
        apiKey: ({ token }: { token: string }) => createApiKeys(dependencies).resolve(token),
        async idsOfNames({ names }: { names: string[] }) {
          const found = await Promise.all(names.map((name) => playerByName(db, name)));
          return found.map((player) => player?.id ?? null);
        },
        hasAccount: async ({ id }: { id: string }) => ({
          exists: !!(await playerById(db, id))?.nameKey,
        }),
        async namesOfIds({ ids }: { ids: string[] }) {
          const found = await playersByIds(db, ids);
          return ids.map((id) => found.find((player) => player.id === id)?.name ?? DELETED_NAME);
        },
      },
      jobs: {
        continueActions: { everySeconds: 2, run: () => continueActions(dependencies) },
        expireSessions: { everySeconds: 3600, run: () => dropExpiredSessions(db, clock()) },
        expireResetLinks: { everySeconds: 3600, run: () => dropExpiredResetLinks(db, clock()) },
      },
    };
  },
};
