import type { Service } from "@tixy/service-kit";
import { controls } from "./commands.ts";
import { recordPips } from "./pips.ts";
import { forgetPlayer, recordPlayer } from "./players.ts";
import { createResolvers } from "./resolvers.ts";
import { recordGame } from "./results.ts";
import type { Tables } from "./tables.ts";

export const leaderboard: Service<Tables> = {
  name: "leaderboard",
  root: new URL("..", import.meta.url),
  controls,
  wire: (dependencies) => ({
    resolvers: createResolvers(dependencies),
    handlers: {
      "game.finished": (event) => recordGame(dependencies.db, event),
      "pips.totalled": (event) => recordPips(dependencies.db, event),
      "player.deleted": (event) => forgetPlayer(dependencies.db, event),
      "player.changed": (event) => recordPlayer(dependencies.db, event),
    },
  }),
};
