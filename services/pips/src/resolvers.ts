import { dayOf } from "@tixy/rules";
import { type Dependencies, dateScalar } from "@tixy/service-kit";
import DataLoader from "dataloader";
import { badgesOf } from "./badges.ts";
import type { Resolvers } from "./generated/resolvers.ts";
import { activityOf, awardsForGame } from "./ledger.ts";
import { luckyDieFor, luckyDieOn } from "./lucky-die.ts";
import { standingsOf } from "./standing.ts";
import type { Tables } from "./tables.ts";

export function createResolvers({ db, clock }: Dependencies<Tables>): Resolvers {
  const today = () => dayOf(clock());
  const uncached = { cache: false };
  const badges = new DataLoader((ids: readonly string[]) => badgesOf(db, ids), uncached);
  const standings = new DataLoader(
    (ids: readonly string[]) => standingsOf(db, ids, today()),
    uncached,
  );

  return {
    Date: dateScalar,
    Query: {
      luckyDie: () => luckyDieOn(db, today()),
    },
    Player: {
      badges: ({ id }) => badges.load(id),
      lifetimePips: async ({ id }) => (await standings.load(id)).lifetime,
    },
    Me: {
      pips: ({ id }, _, { viewer }) => (id === viewer?.id ? standings.load(id) : null),
    },
    Pips: {
      activity: ({ playerId }, page) => activityOf(db, playerId, page),
    },
    Game: {
      luckyDie: ({ variant, mode, startedAt }) =>
        luckyDieFor(db, { variant, mode, startedAt: new Date(startedAt) }),
      pips: ({ id }, _, { viewer }) => (viewer ? awardsForGame(db, viewer.id, id) : []),
    },
  };
}
