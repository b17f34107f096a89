import type { CpuLevel } from "@tixy/rules";
import { type ErrorCode, failure } from "../errors.ts";
import type { Platform } from "../platform.ts";

/** In the order in which they start. */
export const SERVICE_NAMES = [
  "accounts",
  "game",
  "leaderboard",
  "daily-challenge",
  "pips",
  "social",
  "coach",
] as const;
export type ServiceName = (typeof SERVICE_NAMES)[number];

/** Those that read events, and so have tables to rebuild and can park an event. */
export const READERS = SERVICE_NAMES.filter((name) => name !== "accounts");

/** One step of an operator's action, or one question of theirs. It must bear being sent twice. */
export interface Order {
  readonly service: ServiceName;
  readonly command: string;
  readonly input?: object;
}

/** What a step answers. A long task does a piece at a time, and names the next. */
export interface Report {
  /** For the operator. It names no player, since it outlives their account. */
  readonly note?: string;
  /** To be done before any order that was already waiting. */
  readonly next?: readonly Order[];
  /** How many pieces of work this step has found, and how many it has done. */
  readonly found?: number;
  readonly done?: number;
}

/** One game of a demonstration season, to be played as the CPU of a level would. Times in ISO 8601. */
export interface Sitting {
  readonly playerId: string;
  readonly level: CpuLevel;
  readonly startedAt: string;
  readonly endedAt: string;
}

export type Outcome<Answer> =
  | { readonly answer: Answer }
  | { readonly refusal: { code: ErrorCode; message: string; field?: string | undefined } };

/** Throws the service's refusal, or UNAVAILABLE. */
export async function sendOrder<Answer = Report>(
  { link }: Pick<Platform, "link">,
  order: Order,
): Promise<Answer> {
  const { body } = await link(order.service).post<Outcome<Answer>>("/calls/order", order);
  if ("answer" in body) return body.answer;
  const { code, message, field } = body.refusal;
  throw failure(code, message, { field });
}
