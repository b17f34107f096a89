import type { Service } from "@tixy/service-kit";
import { controls } from "./commands.ts";
import { recordClosing } from "./days.ts";
import { delayReadings, watchForDelay } from "./delay.ts";
import { forgetPlayer } from "./deletion.ts";
import { runOvernight } from "./overnight.ts";
import { createResolvers } from "./resolvers.ts";
import { recordGame } from "./results.ts";
import type { Tables } from "./tables.ts";

export const pips: Service<Tables> = {
  name: "pips",
  root: new URL("..", import.meta.url),
  controls,
  wire(dependencies) {
    const { db, clock } = dependencies;
    return {
      resolvers: createResolvers(dependencies),
      handlers: {
        "game.finished": (event) => recordGame(db, event, clock()),
        "day.closed": (event) => recordClosing(db, event),
        "player.deleted": (event) => forgetPlayer(db, event),
      },
      jobs: {
        overnight: { everySeconds: 5, run: () => runOvernight(dependencies) },
        watch: { everySeconds: 60, run: watchForDelay(dependencies) },
      },
      readings: delayReadings(dependencies),
    };
  },
};
