import { dayOf } from "@tixy/rules";
import type { Service } from "@tixy/service-kit";
import { controls } from "./commands.ts";
import { openDay } from "./days.ts";
import { forgetPlayer } from "./deletion.ts";
import { createResolvers } from "./resolvers.ts";
import { recordGame } from "./results.ts";
import type { Tables } from "./tables.ts";

export const dailyChallenge: Service<Tables> = {
  name: "daily-challenge",
  root: new URL("..", import.meta.url),
  controls,
  wire(dependencies) {
    const { db, clock } = dependencies;
    return {
      resolvers: createResolvers(dependencies),
      handlers: {
        "game.finished": (event) => recordGame(db, event),
        "player.deleted": (event) => forgetPlayer(db, event),
      },
      jobs: {
        // So that a day on which nobody looked still has its place among the past days.
        openDay: { everySeconds: 600, run: () => openDay(db, dayOf(clock())) },
      },
    };
  },
};
