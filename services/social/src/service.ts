import { PRESENCE_SECONDS, type PresenceReport, type Service } from "@tixy/service-kit";
import { controls } from "./commands.ts";
import { createCommentator } from "./commentator/commentator.ts";
import { forgetPlayer } from "./deletion.ts";
import { announceLapses } from "./lapses.ts";
import { dropStalePresence, recordPresence } from "./presence.ts";
import { countVotes } from "./removal.ts";
import { createResolvers } from "./resolvers.ts";
import { recordGame } from "./results.ts";
import { orderWaitingGames } from "./sitting.ts";
import type { Tables } from "./tables.ts";

export const social: Service<Tables> = {
  name: "social",
  root: new URL("..", import.meta.url),
  controls,
  wire(dependencies) {
    const commentator = createCommentator(dependencies);
    void announceLapses(dependencies);
    return {
      resolvers: createResolvers(dependencies),
      handlers: {
        "turn.completed": commentator.onTurn,
        "game.finished": (event) => recordGame(dependencies, event),
        "player.deleted": (event) => forgetPlayer(dependencies, event),
      },
      calls: {
        presence: (report: PresenceReport) => recordPresence(dependencies, report),
      },
      jobs: {
        orderGames: { everySeconds: 10, run: () => orderWaitingGames(dependencies) },
        countVotes: { everySeconds: 5, run: () => countVotes(dependencies) },
        lostRemarks: { everySeconds: 30, run: commentator.deliverLost },
        stalePresence: {
          everySeconds: PRESENCE_SECONDS,
          run: () => dropStalePresence(dependencies),
        },
      },
    };
  },
};
