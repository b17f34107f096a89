import type { Service } from "@tixy/service-kit";
import { handOverGames, recordSharing } from "./players.ts";
import { createResolvers } from "./resolvers.ts";
import type { Tables } from "./tables.ts";

export const game: Service<Tables> = {
  name: "game",
  root: new URL("..", import.meta.url),
  wire: (dependencies) => ({
    resolvers: createResolvers(dependencies),
    handlers: {
      "player.changed": (event) => recordSharing(dependencies.db, event),
      "guest.absorbed": (event) => handOverGames(dependencies.db, event),
    },
  }),
};
