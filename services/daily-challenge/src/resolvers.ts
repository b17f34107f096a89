import { addDays, dayOf, hashSeed, startOf } from "@tixy/rules";
import { type Dependencies, dateScalar, requireAccount } from "@tixy/service-kit";
import { attemptOf, daysFinishedBy, startAttempt } from "./attempts.ts";
import { closedDays, type Daily, dailyOn } from "./days.ts";
import type { Resolvers } from "./generated/resolvers.ts";
import { streakOf } from "./streak.ts";
import type { Tables } from "./tables.ts";

export function createResolvers(dependencies: Dependencies<Tables>): Resolvers {
  const { db, clock } = dependencies;
  const today = () => dayOf(clock());
  const closesAt = ({ date }: Daily) => startOf(addDays(date, 1));

  return {
    Date: dateScalar,
    Query: {
      daily(_, { date }) {
        const now = today();
        return dailyOn(db, date ?? now, now);
      },
      pastDailies: (_, page) => closedDays(db, today(), page),
    },
    Mutation: {
      startDaily: (_, __, caller) => startAttempt(dependencies, requireAccount(caller).id),
    },
    Daily: {
      closesAt,
      secondsLeft: (daily) =>
        Math.max(0, Math.ceil((closesAt(daily).getTime() - clock().getTime()) / 1000)),
      myGame: ({ date }, _, { viewer }) => viewer && attemptOf(db, viewer.id, date),
      seedHash: ({ secret }) => hashSeed(secret),
      seed: ({ date, secret }) => (date < today() ? secret : null),
    },
    Me: {
      streak: async ({ id }, _, { viewer }) =>
        id === viewer?.id ? streakOf(await daysFinishedBy(db, id), today()) : null,
    },
  };
}
