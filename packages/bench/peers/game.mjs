import { createRequire } from "node:module";
import core from "boardgame.io/dist/cjs/core.js";
import { afterMove, newState } from "../dist/moves/peers/games.js";

// The build that boardgame.io loads. The one for `import` cannot read its drafts.
const { original } = createRequire(import.meta.url)("immer");

/** Moves run on the server only and the seed is secret, as its guide to secret state has it. */
export const tixy = {
  name: "tixy",
  setup: ({ ctx }) => newState(ctx.numPlayers),
  playerView: ({ G: { seed, ...visible } }) => visible,
  disableUndo: true,
  turn: { activePlayers: core.ActivePlayers.ALL },
  endIf: ({ G }) => G.finished,
  moves: {
    make: {
      client: false,
      // On a plain copy, since reading through immer's draft would cost it more.
      move: ({ G, playerID }, move, number) =>
        afterMove(original(G), { seat: Number(playerID), move }, number),
    },
  },
};
