import type { Service } from "@tixy/service-kit";
import { controls } from "./commands.ts";
import { gradeGame } from "./grades.ts";
import { createResolvers } from "./resolvers.ts";
import type { Tables } from "./tables.ts";

export const coach: Service<Tables> = {
  name: "coach",
  root: new URL("..", import.meta.url),
  wire: (dependencies) => ({
    resolvers: createResolvers(dependencies),
    handlers: { "game.finished": (event) => gradeGame(dependencies, event) },
  }),
  controls,
};
