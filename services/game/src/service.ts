import type { ForfeitOrder, GameOrder, RecordRequest, Service } from "@tixy/service-kit";
import { startedInLastHour } from "./activity.ts";
import { closeDays } from "./closing.ts";
import { controls } from "./commands.ts";
import { loadEngines } from "./cpus.ts";
import { forgetPlayer } from "./deletion.ts";
import { handOverGames, recordSharing } from "./players.ts";
import { seatRecord } from "./record.ts";
import { createResolvers } from "./resolvers.ts";
import { forfeitSeat, seatStates } from "./seats.ts";
import { createStore } from "./store.ts";
import type { Tables } from "./tables.ts";

export const game: Service<Tables> = {
  name: "game",
  root: new URL("..", import.meta.url),
  controls,
  wire(dependencies) {
    const { db } = dependencies;
    const store = createStore(dependencies);
    return {
      resolvers: createResolvers(dependencies, store),
      plainTypes: ["Game", "Seat", "BoxScore"],
      handlers: {
        "player.changed": (event) => recordSharing(db, event),
        "player.deleted": (event) => forgetPlayer(db, event),
        "guest.absorbed": (event) => handOverGames(db, event),
      },
      calls: {
        createGame: (order: GameOrder) =>
          store.create({ ...order, startedAt: new Date(order.startedAt) }),
        seats: ({ gameId }: { gameId: string }) => seatStates(store, gameId),
        record: (request: RecordRequest) => seatRecord(store, request, dependencies.clock()),
        forfeit: (order: ForfeitOrder) => forfeitSeat(store, order, dependencies.clock()),
      },
      jobs: {
        // A job, so that it runs at the start and no game has to wait for it.
        loadEngines: { everySeconds: 3600, run: loadEngines },
        closeDays: { everySeconds: 15, run: () => closeDays(dependencies) },
      },
      readings: [
        {
          name: "tixy_games_last_hour",
          help: "Games started in the last hour",
          label: "mode",
          read: startedInLastHour(db, dependencies.clock),
        },
      ],
    };
  },
};
