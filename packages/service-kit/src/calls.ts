import {
  type Mode,
  type SeatStatus,
  type SeenMove,
  TEAM_VARIANT,
  type VariantId,
} from "@tixy/rules";
import type { Viewer } from "./caller.ts";
import { badInput } from "./errors.ts";
import type { Platform } from "./platform.ts";

// What one part asks of a service and waits for, besides the gateway's look-ups of tokens and the
// operators' orders. All else is an event.

type Links = Pick<Platform, "link">;

const caller =
  <Input, Answer = unknown>(service: string, name: string) =>
  async ({ link }: Links, input: Input): Promise<Answer> =>
    (await link(service).post<Answer>(`/calls/${name}`, input)).body;

/** A game that another service has the game service make. */
export interface GameOrder {
  /** Of the caller's choosing, so that sending the order again makes no second game. */
  readonly id: string;
  readonly variant: VariantId;
  readonly mode: Mode;
  /** In hex. Left out, the game service makes one that nobody else ever holds. */
  readonly seed?: string;
  /** In ISO 8601. */
  readonly startedAt: string;
  /** The one or two players of each seat. */
  readonly seats: readonly (readonly string[])[];
  readonly sameDice?: boolean;
  readonly teams?: boolean;
  readonly announcesTurns?: boolean;
}

export function checkTeams({ variant, teams }: { variant: VariantId; teams: boolean }): void {
  if (teams && variant !== TEAM_VARIANT) throw badInput("teams", "Only Yatzy is played in teams.");
}

export interface SeatState {
  readonly playerIds: readonly string[];
  readonly status: SeatStatus;
  /** The turn that it has to score next, from 1. */
  readonly turn: number;
  readonly move: number;
}

export interface ForfeitOrder {
  readonly gameId: string;
  readonly seat: number;
  /** If given, the seat forfeits only if it has made no move since. */
  readonly move?: number;
}

/** Names a seat by its index, or as the one in which the viewer sits. */
export type RecordRequest = { readonly gameId: string } & (
  | { readonly seat: number }
  | { readonly viewer: Viewer }
);

export interface SeatRecord {
  readonly variant: VariantId;
  readonly mode: Mode;
  readonly status: SeatStatus;
  readonly moves: readonly SeenMove[];
  /** Where its dice came from. Null until the seed is public. */
  readonly source: { readonly seed: string; readonly stream: number } | null;
}

/** Who has come to a gateway or is still there, and who has left it. */
export interface PresenceReport {
  readonly gatewayId: string;
  readonly present: readonly string[];
  readonly gone: readonly string[];
}

export const orderGame = caller<GameOrder>("game", "createGame");
/** None if there is no such game. */
export const askSeats = caller<{ gameId: string }, SeatState[]>("game", "seats");
export const orderForfeit = caller<ForfeitOrder, { forfeited: boolean }>("game", "forfeit");
/** No record if there is no such seat. */
export const askRecord = caller<RecordRequest, { record?: SeatRecord }>("game", "record");
export const askIds = caller<{ names: readonly string[] }, (string | null)[]>(
  "accounts",
  "idsOfNames",
);
export const askExists = caller<{ id: string }, { exists: boolean }>("accounts", "hasAccount");
export const askNames = caller<{ ids: readonly string[] }, string[]>("accounts", "namesOfIds");
export const reportPresence = caller<PresenceReport>("social", "presence");
