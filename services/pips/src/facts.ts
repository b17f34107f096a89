import type { NewEvent } from "@tixy/events";
import { type Controls, type Dependencies, fact } from "@tixy/service-kit";
import type { Tables } from "./tables.ts";
import type { Totals } from "./totals.ts";

export function totalled(players: Totals[], time: Date): NewEvent {
  const key = players[0]?.playerId ?? "";
  return { type: "pips.totalled", key, version: 1, time, data: { players } };
}

export const factsOf = ({ db, clock }: Dependencies<Tables>): Controls["facts"] => ({
  "pips.totalled": fact({
    rows: () =>
      db
        .selectFrom("standings")
        .select(["playerId as id", "byMonth", "version"])
        .where("version", ">", 0),
    events: (rows) => rows.map(({ id, ...row }) => totalled([{ playerId: id, ...row }], clock())),
  }),
});
