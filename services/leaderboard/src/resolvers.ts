import { boardId, dayOf } from "@tixy/rules";
import { type Dependencies, dateScalar } from "@tixy/service-kit";
import { countEntries, entryOf, readPage } from "./boards.ts";
import type { Resolvers } from "./generated/resolvers.ts";
import type { Tables } from "./tables.ts";

export function createResolvers({ db, clock }: Dependencies<Tables>): Resolvers {
  return {
    Date: dateScalar,
    Query: {
      board: (_, { kind, variant, period, on, ...page }) =>
        readPage(db, boardId(kind, variant, period, on ?? dayOf(clock())), page),
    },
    BoardPage: {
      totalCount: ({ board }) => countEntries(db, board),
      mine: ({ board }, _, { viewer }) => viewer && entryOf(db, board, viewer.id),
    },
  };
}
