import { type Dependencies, dateScalar, readCount, requireAccount, SIZES } from "@tixy/service-kit";
import DataLoader from "dataloader";
import { createApiKeys } from "./api-keys.ts";
import { deleteAccount } from "./deletion.ts";
import { createEntry } from "./entry.ts";
import type { Resolvers } from "./generated/resolvers.ts";
import { DELETED_NAME } from "./names.ts";
import { operatorResolvers } from "./operators/resolvers.ts";
import type { Vitals } from "./operators/vitals.ts";
import { isGuest, playerByName, playersByIds, playersStartingWith, setSharing } from "./players.ts";
import { createRecovery } from "./recovery.ts";
import type { Tables } from "./tables.ts";

export function createResolvers(dependencies: Dependencies<Tables>, vitals: Vitals): Resolvers {
  const { db } = dependencies;
  const entry = createEntry(dependencies);
  const recovery = createRecovery(dependencies, entry);
  const apiKeys = createApiKeys(dependencies);
  const players = new DataLoader((ids: readonly string[]) => playersByIds(db, ids), {
    cache: false,
  });
  const publicPlayer = async (id: string) => (await players.load(id)) ?? { id, name: DELETED_NAME };
  const operators = operatorResolvers(dependencies, vitals, publicPlayer);

  return {
    ...operators,
    Date: dateScalar,
    Query: {
      ...operators.Query,
      me: (_, __, { viewer }) => viewer && players.load(viewer.id),
      player: async (_, { name }) => (await playerByName(db, name)) ?? null,
      players: (_, { search, first }) =>
        playersStartingWith(db, search, readCount("first", first, SIZES.searchResults)),
      sendsMail: () => recovery.sendsMail,
    },
    Mutation: {
      ...operators.Mutation,
      continueAsGuest: (_, __, caller) => entry.continueAsGuest(caller),
      signUp: (_, form, caller) => entry.signUp(caller, form),
      signIn: (_, form, caller) => entry.signIn(caller, form),
      signOut: (_, __, caller) => entry.signOut(caller).then(() => true),
      changePassword: (_, form, caller) => recovery.change(caller, form),
      resetPassword: (_, form, caller) => recovery.reset(caller, form),
      requestPasswordReset: (_, { login }, caller) =>
        recovery.requestReset(caller, login).then(() => true),
      newApiKey: (_, __, caller) => apiKeys.replace(requireAccount(caller).id),
      revokeApiKey: (_, __, caller) => apiKeys.revoke(requireAccount(caller).id).then(() => true),
      deleteAccount: (_, { password }, caller) =>
        deleteAccount(dependencies, caller, password).then(() => true),
      setSharing: (_, { sharing }, caller) =>
        setSharing(dependencies, requireAccount(caller).id, sharing),
    },
    Player: {
      __resolveReference: ({ id }) => publicPlayer(id),
      joinedAt: ({ createdAt }) => createdAt ?? null,
    },
    Me: {
      __resolveReference: ({ id }, { viewer }) => (id === viewer?.id ? players.load(id) : null),
      player: (me) => me,
      guest: isGuest,
      apiKey: ({ id }) => apiKeys.of(id),
    },
  };
}
