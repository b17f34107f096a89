import { startOf } from "@tixy/rules";
import type { Service } from "@tixy/service-kit";
import { controls } from "./commands.ts";
import { lastSettledDay, recordClosing } from "./days.ts";
import { runOvernight, secondsBehind, watchForDelay } from "./overnight.ts";
import { createResolvers } from "./resolvers.ts";
import { recordGame } from "./results.ts";
import { recordDeletion } from "./standing.ts";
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
        "player.deleted": (event) => recordDeletion(db, event),
      },
      jobs: {
        overnight: { everySeconds: 5, run: () => runOvernight(dependencies) },
        watch: { everySeconds: 60, run: watchForDelay(dependencies) },
      },
      readings: [
        {
          name: "tixy_pips_behind_seconds",
          help: "How long the oldest ended day has waited to be settled",
          read: () => secondsBehind(db, clock()),
        },
        {
          name: "tixy_pips_last_settled_day_timestamp_seconds",
          help: "When the last settled day began, in Unix time. NaN until a day is settled",
          async read() {
            const day = await lastSettledDay(db);
            return day ? startOf(day).getTime() / 1000 : Number.NaN;
          },
        },
      ],
    };
  },
};
