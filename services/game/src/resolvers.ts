import type { Move } from "@tixy/rules";
import { type Caller, type Dependencies, requireViewer } from "@tixy/service-kit";
import type { Resolvers } from "./generated/resolvers.ts";
import { myGames } from "./my-games.ts";
import { createPlay } from "./play.ts";
import { createStore } from "./store.ts";
import type { Tables } from "./tables.ts";
import { viewGame } from "./view.ts";

export function createResolvers(dependencies: Dependencies<Tables>): Resolvers {
  const store = createStore(dependencies);
  const play = createPlay(dependencies, store);

  async function look(id: string, { viewer }: Caller) {
    const game = await play.find(id, viewer);
    return game ? viewGame(game, viewer) : null;
  }

  async function make(move: Move, at: { gameId: string; move?: number }, caller: Caller) {
    const viewer = requireViewer(caller);
    return viewGame(await play.move(at.gameId, { viewer, move, number: at.move }), viewer);
  }

  return {
    Query: {
      game: (_, { id }, caller) => look(id, caller),
    },
    Mutation: {
      async startGame(_, { variant, requestId }, caller) {
        const viewer = requireViewer(caller);
        return viewGame(await play.start(viewer, variant, requestId), viewer);
      },
      roll: (_, { keep, call, ...at }, caller) =>
        make({ type: "roll", keep, call: call ?? undefined }, at, caller),
      score: (_, { box, ...at }, caller) => make({ type: "score", box }, at, caller),
      abandonGame: (_, at, caller) => make({ type: "forfeit" }, at, caller),
    },
    Game: {
      __resolveReference: ({ id }, caller) => look(id, caller),
    },
    Me: {
      async games({ id }, page, { viewer }) {
        if (id !== viewer?.id) return null;
        const { nodes, pageInfo } = await myGames(dependencies.db, viewer, page);
        const games = await store.loadAll(nodes.map(({ gameId }) => gameId));
        return { nodes: games.map((game) => viewGame(game, viewer)), pageInfo };
      },
    },
  };
}
