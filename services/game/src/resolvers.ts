import type { Move } from "@tixy/rules";
import {
  type Caller,
  type Dependencies,
  readCount,
  requireAccount,
  requireViewer,
  SIZES,
} from "@tixy/service-kit";
import { type Game, idsOf } from "./game.ts";
import type { Resolvers } from "./generated/resolvers.ts";
import { myGames } from "./my-games.ts";
import { createMyTurns } from "./my-turns.ts";
import { createPlay } from "./play.ts";
import { isSharing } from "./players.ts";
import { createStarts } from "./start.ts";
import { scoresOf, statisticsOf } from "./statistics.ts";
import type { Store } from "./store.ts";
import type { Tables } from "./tables.ts";
import { viewGame } from "./view.ts";

export function createResolvers(dependencies: Dependencies<Tables>, store: Store): Resolvers {
  const { db, clock } = dependencies;
  const play = createPlay(dependencies, store);
  const starts = createStarts(dependencies, store, play);
  const turnsOf = createMyTurns(db, store);
  const show = (game: Game, { viewer }: Caller) => viewGame(game, viewer, clock());

  async function look(id: string, caller: Caller) {
    const game = await play.find(id, caller.viewer);
    return game ? show(game, caller) : null;
  }

  async function make(move: Move, at: { gameId: string; move?: number }, caller: Caller) {
    const request = { viewer: requireViewer(caller), move, number: at.move };
    return show(await play.move(at.gameId, request), caller);
  }

  return {
    Query: {
      game: (_, { id }, caller) => look(id, caller),
      myTurns: (_, __, { viewer }) => viewer && turnsOf(viewer),
    },
    Mutation: {
      startGame: async (_, { requestId, ...kind }, caller) =>
        show(await starts.fresh(requireViewer(caller), kind, requestId), caller),
      rePlay: async (_, { gameId, requestId }, caller) =>
        show(await starts.rePlay(requireAccount(caller), gameId, requestId), caller),
      roll: (_, { keep, call, ...at }, caller) =>
        make({ type: "roll", keep, call: call ?? undefined }, at, caller),
      score: (_, { box, ...at }, caller) => make({ type: "score", box }, at, caller),
      chooseKeep: (_, { keep, ...at }, caller) => make({ type: "keep", keep }, at, caller),
      abandonGame: (_, at, caller) => make({ type: "forfeit" }, at, caller),
    },
    Game: {
      __resolveReference: ({ id }, caller) => look(id, caller),
      original: ({ originalId }, _, caller) => (originalId ? look(originalId, caller) : null),
      moves: (game, page) => game.moves(page),
    },
    Seat: {
      filled: (seat) => seat.filled(),
      options: (seat) => seat.options(),
      total: (seat) => seat.total(),
      rank: (seat) => seat.rank(),
    },
    Me: {
      async games({ id }, page, caller) {
        if (id !== caller.viewer?.id) return null;
        const { nodes, pageInfo } = await myGames(db, caller.viewer, page);
        const games = await store.loadAll(nodes.map(({ gameId }) => gameId));
        return { nodes: games.map((game) => show(game, caller)), pageInfo };
      },
    },
    Player: {
      async statistics({ id }, _, { viewer }) {
        if (id === viewer?.id) return statisticsOf(db, idsOf(viewer), clock());
        return (await isSharing(db, id)) ? statisticsOf(db, [id], clock()) : null;
      },
    },
    Statistics: {
      scores: ({ ids }, { variant, last }) =>
        scoresOf(
          db,
          ids,
          { variant, last: readCount("last", last, SIZES.scoresOverTime) },
          clock(),
        ),
    },
  };
}
