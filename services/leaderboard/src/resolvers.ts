import { dayOf } from "@tixy/rules";
import { type Dependencies, dateScalar, readCount, SIZES } from "@tixy/service-kit";
import { readAround, readPage } from "./boards.ts";
import { chooseBoard } from "./choice.ts";
import { countEntries } from "./counts.ts";
import type { Resolvers } from "./generated/resolvers.ts";
import type { Tables } from "./tables.ts";

export function createResolvers({ db, clock }: Dependencies<Tables>): Resolvers {
  return {
    Date: dateScalar,
    Query: {
      board: (_, { first, after, on, ...choice }) =>
        readPage(db, chooseBoard({ ...choice, on: on ?? dayOf(clock()) }), { first, after }),
    },
    BoardPage: {
      totalCount: ({ board }) => countEntries(db, board),
      mine: async ({ board }, _, { viewer }) =>
        (viewer && (await readAround(db, board, viewer.id, 0))[0]) ?? null,
      aroundMe({ board }, { each }, { viewer }) {
        readCount("each", each, SIZES.neighbours);
        return viewer ? readAround(db, board, viewer.id, each) : [];
      },
    },
    BoardEntry: {
      player: ({ playerId, name }) => ({ id: playerId, name: name ?? "" }),
      gameId: ({ gameId, secretUntil, playerId }, _, { viewer }) =>
        secretUntil && clock() < secretUntil && playerId !== viewer?.id ? null : gameId,
    },
  };
}
