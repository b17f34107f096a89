import type { Service } from "@tixy/service-kit";
import { controls } from "./commands.ts";
import { forgetPlayer } from "./deletion.ts";
import { recordPips } from "./pips.ts";
import { recordPlayer } from "./players.ts";
import { createResolvers } from "./resolvers.ts";
import { recordGame } from "./results.ts";
import type { Tables } from "./tables.ts";

export const leaderboard: Service<Tables> = {
  name: "leaderboard",
  root: new URL("..", import.meta.url),
  controls,
  wire(dependencies) {
    const { db } = dependencies;
    return {
      resolvers: createResolvers(dependencies),
      plainTypes: ["BoardEntry", "Player"],
      handlers: {
        "game.finished": (event) => recordGame(db, event),
        "pips.totalled": (event) => recordPips(db, event),
        "player.deleted": (event) => forgetPlayer(db, event),
        "player.changed": (event) => recordPlayer(db, event),
      },
    };
  },
};
