import { askRecord, type Dependencies, readCount, SIZES } from "@tixy/service-kit";
import DataLoader from "dataloader";
import { hintFor, reviewOf } from "./analysis.ts";
import type { Resolvers } from "./generated/resolvers.ts";
import { gradesOf } from "./grades.ts";
import type { Tables } from "./tables.ts";

export function createResolvers(dependencies: Dependencies<Tables>): Resolvers {
  const { db, limits } = dependencies;
  const grades = new DataLoader((ids: readonly string[]) => gradesOf(db, ids), { cache: false });

  return {
    Query: {
      async hint(_, { gameId }, { viewer }) {
        if (!viewer) return null;
        const { record } = await askRecord(dependencies, { gameId, viewer });
        return record ? hintFor(record) : null;
      },
      async review(_, { gameId }, { viewer }) {
        if (!viewer) return null;
        await limits.take("reviewsPerPlayer", viewer.id);
        const { record } = await askRecord(dependencies, { gameId, viewer });
        return record ? reviewOf(record) : null;
      },
    },
    Review: {
      costliest: ({ moves }, { first }) =>
        moves
          .filter(({ cost }) => cost > 0)
          .sort((one, other) => other.cost - one.cost)
          .slice(0, readCount("first", first, SIZES.page)),
    },
    Seat: {
      accuracy: async ({ id }) => (await grades.load(id))?.accuracy ?? null,
      luck: async ({ id }) => (await grades.load(id))?.luck ?? null,
    },
    PastScore: {
      accuracy: async ({ seatId }) => (await grades.load(seatId))?.accuracy ?? null,
    },
  };
}
