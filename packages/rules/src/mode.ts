import { addDays, DAY_MS, dayOf, startOf } from "./calendar.ts";
import { type Refusal, refusal } from "./refusal.ts";
import type { VariantId } from "./variants/index.ts";

export const MODES = ["FREE_PLAY", "RE_PLAY", "DAILY", "FRIENDS", "VS_CPU", "PRACTICE"] as const;
export type Mode = (typeof MODES)[number];

/** The other modes give no statistics, no pips and no place on a board. */
const COUNTING_MODES: readonly Mode[] = ["FREE_PLAY", "DAILY", "FRIENDS"];

/** The variant of the Daily Challenge, of the site's records and of pips. */
export const HOUSE_VARIANT = "TIXY" satisfies VariantId;

/** The variant that two players can play on one card. */
export const TEAM_VARIANT = "YATZY" satisfies VariantId;

export const MOST_PLAYERS = 4;
export const MOST_CPUS = MOST_PLAYERS - 1;

export const CPU_LEVELS = ["EASY", "MEDIUM", "HARD"] as const;
export type CpuLevel = (typeof CPU_LEVELS)[number];

/** How long after a nudge a seat may keep its table waiting before the others can remove it. */
export const PATIENCE_MS = { LIVE: 3 * 60 * 1000, RELAXED: 2 * DAY_MS } as const;
export type Pace = keyof typeof PATIENCE_MS;

export interface Start {
  readonly mode: Mode;
  readonly startedAt: Date;
}

/** How a seat's game ended, which decides what it counts for. */
export interface Ending extends Start {
  readonly variant: VariantId;
  readonly sameDice: boolean;
  readonly teams: boolean;
  /** When the game's last seat ended, which decides its day. */
  readonly gameFinishedAt: Date;
  readonly forfeited: boolean;
  /** Whether its player was a guest at the finishing move. */
  readonly guest: boolean;
}

/**
 * When a Daily's day closes; null for any other game. Until then its seed and its play are secret,
 * even once it is finished. From then on its seed is public, even if it is not.
 */
export function closesAt({ mode, startedAt }: Start): Date | null {
  return mode === "DAILY" ? startOf(addDays(dayOf(startedAt), 1)) : null;
}

export function isOpenDaily(start: Start, now: Date): boolean {
  return now < (closesAt(start) ?? now);
}

/**
 * A late game counts for less: a Daily because its seed was public by then, and Free Play so that
 * good games cannot be saved up.
 */
export function isTimely(ending: Ending): boolean {
  const { mode, startedAt, gameFinishedAt } = ending;
  if (mode === "DAILY") return isOpenDaily(ending, gameFinishedAt);
  return mode !== "FREE_PLAY" || gameFinishedAt.getTime() - startedAt.getTime() <= DAY_MS;
}

/** Whether a game says something of one player's own play, on dice that they could not know. */
export function countsInStatistics(ending: Ending): boolean {
  const { mode, teams } = ending;
  return !teams && COUNTING_MODES.includes(mode) && (mode !== "DAILY" || isTimely(ending));
}

export function playsForPips({ variant, mode }: Pick<Ending, "variant" | "mode">): boolean {
  return variant === HOUSE_VARIANT && COUNTING_MODES.includes(mode);
}

export function earnsPips({ variant, mode, guest, forfeited }: Ending): boolean {
  return playsForPips({ variant, mode }) && !guest && !forfeited;
}

export function hasLuckyDie({ variant, mode }: Pick<Ending, "variant" | "mode">): boolean {
  return variant === HOUSE_VARIANT && mode === "FREE_PLAY";
}

export function hasHints(mode: Mode): boolean {
  return mode === "PRACTICE";
}

export function whyNotAbandon(mode: Mode): Refusal | null {
  if (mode !== "DAILY") return null;
  return refusal("DAILY_NOT_ABANDONED", "A Daily Challenge cannot be abandoned. It waits for you.");
}
