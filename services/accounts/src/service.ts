import type { Service } from "@tixy/service-kit";
import { createApiKeys } from "./api-keys.ts";
import { DELETED_NAME } from "./names.ts";
import { playerById, playerByName, playersByIds } from "./players.ts";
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
        expireSessions: { everySeconds: 3600, run: () => dropExpiredSessions(db, clock()) },
        expireResetLinks: { everySeconds: 3600, run: () => dropExpiredResetLinks(db, clock()) },
      },
    };
  },
};
