import type { Service } from "@tixy/service-kit";
import { recordPlayer } from "./players.ts";
import { createResolvers } from "./resolvers.ts";
import { recordGame } from "./results.ts";
import type { Tables } from "./tables.ts";

export const leaderboard: Service<Tables> = {
  name: "leaderboard",
  root: new URL("..", import.meta.url),
  wire: (dependencies) => ({
    resolvers: createResolvers(dependencies),
    handlers: {
      "game.finished": (event) => recordGame(dependencies.db, event),
      "player.changed": (event) => recordPlayer(dependencies.db, event),
    },
  }),
};
