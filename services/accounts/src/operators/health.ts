import { sum } from "@tixy/rules";
import {
  askStatus,
  type Dependencies,
  READERS,
  SERVICE_NAMES,
  type Status,
} from "@tixy/service-kit";
import type { Tables } from "../tables.ts";
import { orNothing } from "./patience.ts";
import type { Vitals } from "./vitals.ts";

function backlogOf({ readings, parked }: Status) {
  const figure = (name: string) => {
    const taken = readings[name] ?? null;
    return typeof taken === "object" && taken ? sum(Object.values(taken)) : taken;
  };
  const games = readings.tixy_games_last_hour;
  return {
    events: {
      outbox: figure("tixy_outbox_events"),
      oldestSeconds: figure("tixy_outbox_oldest_seconds"),
      lag: figure("tixy_consumer_lag_events"),
      parked: figure("tixy_parked_events"),
      latestParked: parked,
    },
    gamesLastHour: games ? Object.entries(games).map(([name, count]) => ({ name, count })) : null,
  };
}

export async function describeParts(dependencies: Dependencies<Tables>, vitals: Vitals) {
  const services = SERVICE_NAMES.map(async (name) => {
    const status = await orNothing(askStatus(dependencies, name));
    const readsEvents = READERS.some((reader) => reader === name);
    return { name, up: status !== undefined, readsEvents, ...(status && backlogOf(status)) };
  });
  // The question has just come through a gateway.
  const gateway = { name: "gateway", up: true, readsEvents: false };
  const parts = [gateway, ...(await Promise.all(services))];
  return parts.map((part) => ({ ...part, ...vitals.of(part.name, Date.now()) }));
}
