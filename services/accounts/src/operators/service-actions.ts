import { type Day, dayOf } from "@tixy/rules";
import { badInput, type Order, READERS, readId } from "@tixy/service-kit";
import { runningEntries } from "./audit.ts";
import { lockAccount, type Occasion, type Plan } from "./plan.ts";

// The actions that other services carry out.

function readService(text: string) {
  const service = READERS.find((name) => name === text.trim().toLowerCase());
  if (service) return service;
  throw badInput("service", `Name a service that reads events: ${READERS.join(", ")}.`);
}

export async function voidGame({ reason }: Occasion, { game }: { game: string }): Promise<Plan> {
  const gameId = readId(/\/games\/([^/?#]+)/.exec(game)?.[1] ?? game);
  if (!gameId) throw badInput("game", "Give a game's id, or the address of its page.");
  return { gameId, orders: [{ service: "game", command: "voidGame", input: { gameId, reason } }] };
}

export async function correctPips(
  { transaction, id, reason, now }: Occasion,
  form: { player: string; pips: number; day?: Day | null | undefined },
): Promise<Plan> {
  const { id: playerId } = await lockAccount(transaction, form.player);
  const { pips } = form;
  const day = form.day ?? dayOf(now);
  return {
    playerId,
    detail: `${pips > 0 ? "+" : ""}${pips} on ${day}`,
    orders: [
      { service: "pips", command: "correctPips", input: { id, playerId, pips, reason, day } },
    ],
  };
}

export async function replayParked(_: Occasion, form: { service: string }): Promise<Plan> {
  const service = readService(form.service);
  return { service, orders: [{ service, command: "replayParked" }] };
}

export const OVERNIGHT: readonly Order[] = [
  { service: "game", command: "closeDays" },
  { service: "pips", command: "runOvernight" },
];

export const runOvernight = async (): Promise<Plan> => ({ orders: OVERNIGHT });

export async function rebuildService(
  { transaction }: Occasion,
  form: { service: string },
): Promise<Plan> {
  const service = readService(form.service);
  const running = await runningEntries(transaction);
  if (running.some((entry) => entry.action === "REBUILD_SERVICE" && entry.service === service)) {
    throw badInput("service", "That service is being rebuilt already.");
  }
  return { service, orders: [{ service, command: "rebuild" }] };
}
