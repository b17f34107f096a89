/** The rules that a move can break. The API gives them as `extensions.reason`. */
export const REASONS = [
  "NOT_ROLLED",
  "NO_ROLLS_LEFT",
  "KEEP_BEFORE_ROLL",
  "KEEPS_ALL",
  "UNKNOWN_DIE",
  "UNKNOWN_BOX",
  "BOX_FILLED",
  "OUT_OF_ORDER",
  "BOX_FORBIDDEN",
  "NOT_CALLED",
  "OTHER_BOX_CALLED",
  "CALL_REQUIRED",
  "CALL_AT_WRONG_TIME",
  "NOT_A_CALL_BOX",
  "NOT_A_TEAM",
  "KEEPER_DECIDES",
  "AHEAD_OF_TABLE",
  "GAME_OVER",
  "DAILY_NOT_ABANDONED",
] as const;
export type Reason = (typeof REASONS)[number];

export interface Refusal {
  readonly reason: Reason;
  /** For the player. */
  readonly message: string;
}

export function refusal(reason: Reason, message: string): Refusal {
  return { reason, message };
}
