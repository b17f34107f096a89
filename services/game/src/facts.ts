import { startOf } from "@tixy/rules";
import { type Controls, type Dependencies, fact } from "@tixy/service-kit";
import { closingOf } from "./closing.ts";
import { finishedEvents } from "./ending.ts";
import { createStore } from "./store.ts";
import type { Tables } from "./tables.ts";

export function factsOf(dependencies: Dependencies<Tables>): Controls["facts"] {
  const { db, clock } = dependencies;
  return {
    "game.finished": fact({
      rows: (since) =>
        db
          .selectFrom("seats")
          .select("gameId as id")
          .where((where) => where.and({ seat: 0, part: 0 }))
          .where("gameFinishedAt", ">=", startOf(since)),
      async events(rows) {
        // A store of its own, so that old games do not push running ones out of the service's memory.
        const games = await createStore(dependencies).loadAll(rows.map(({ id }) => id));
        const events = [];
        for (const game of games) events.push(...(await finishedEvents(db, game)));
        return events;
      },
    }),
    "day.closed": fact({
      rows: (since) => db.selectFrom("closedDays").select("day as id").where("day", ">=", since),
      async events(rows) {
        const events = [];
        for (const { id } of rows) events.push(await closingOf(db, id, clock()));
        return events;
      },
    }),
  };
}
