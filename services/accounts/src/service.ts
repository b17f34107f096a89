import { PULSE, passOnShellSignals, type Service } from "@tixy/service-kit";
import { createApiKeys } from "./api-keys.ts";
import { controls } from "./commands.ts";
import { continueActions } from "./operators/steps.ts";
import { createVitals } from "./operators/vitals.ts";
import { hasAccount, idsOf, namesOf } from "./players.ts";
import { dropExpiredResetLinks } from "./reset-links.ts";
import { createResolvers } from "./resolvers.ts";
import { dropExpiredSessions, resolveSession } from "./sessions.ts";
import type { Tables } from "./tables.ts";

export const accounts: Service<Tables> = {
  name: "accounts",
  root: new URL("..", import.meta.url),
  controls,
  wire(dependencies) {
    const { db, clock, live } = dependencies;
    const vitals = createVitals();
    const apiKeys = createApiKeys(dependencies);
    return {
      resolvers: createResolvers(dependencies, vitals),
      start() {
        void live.listen(PULSE, (beat) => vitals.hear(JSON.parse(beat)));
        return passOnShellSignals(dependencies);
      },
      calls: {
        session: ({ token }: { token: string }) => resolveSession(db, token, clock()),
        apiKey: ({ token }: { token: string }) => apiKeys.resolve(token),
        idsOfNames: ({ names }: { names: string[] }) => idsOf(db, names),
        namesOfIds: ({ ids }: { ids: string[] }) => namesOf(db, ids),
        hasAccount: ({ id }: { id: string }) => hasAccount(db, id),
      },
      jobs: {
        continueActions: { everySeconds: 2, run: () => continueActions(dependencies) },
        expireSessions: { everySeconds: 3600, run: () => dropExpiredSessions(db, clock()) },
        expireResetLinks: { everySeconds: 3600, run: () => dropExpiredResetLinks(db, clock()) },
      },
    };
  },
};
