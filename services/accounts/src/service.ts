import type { Service } from "@tixy/service-kit";
import { createApiKeys } from "./api-keys.ts";
import { dropExpiredResetLinks } from "./reset-links.ts";
import { createResolvers } from "./resolvers.ts";
import { dropExpiredSessions, resolveSession } from "./sessions.ts";
import type { Tables } from "./tables.ts";

export const accounts: Service<Tables> = {
  name: "accounts",
  root: new URL("..", import.meta.url),
  wire(dependencies) {
    const { db, clock } = dependencies;
    return {
      resolvers: createResolvers(dependencies),
      calls: {
        session: ({ token }: { token: string }) => resolveSession(db, token, clock()),
        apiKey: ({ token }: { token: string }) => createApiKeys(dependencies).resolve(token),
      },
      jobs: {
        expireSessions: { everySeconds: 3600, run: () => dropExpiredSessions(db, clock()) },
        expireResetLinks: { everySeconds: 3600, run: () => dropExpiredResetLinks(db, clock()) },
      },
    };
  },
};
