import { dayOf } from "@tixy/rules";
import {
  type Dependencies,
  dateScalar,
  type PageArguments,
  readCount,
  SIZES,
  sharingReads,
} from "@tixy/service-kit";
import { readAround, readPage } from "./boards.ts";
import { chooseBoard } from "./choice.ts";
import { countEntries } from "./counts.ts";
import type { Resolvers } from "./generated/resolvers.ts";
import type { Tables } from "./tables.ts";

export function createResolvers({ db, clock }: Dependencies<Tables>): Resolvers {
  const pageOf = sharingReads(([board, page]: [string, PageArguments]) =>
    readPage(db, board, page),
  );
  return {
    Date: dateScalar,
    Query: {
      board: (_, { first, after, on, ...choice }) =>
        pageOf([chooseBoard({ ...choice, on: on ?? dayOf(clock()) }), { first, after }]),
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
      gameId: ({ gameId, secretUntil, player }, _, { viewer }) =>
        secretUntil && clock() < secretUntil && player.id !== viewer?.id ? null : gameId,
    },
  };
}
