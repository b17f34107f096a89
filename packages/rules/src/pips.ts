/** What each cause pays, in pips. None is finer than a half. */
export const PIPS_FOR = {
  FREE_PLAY_FINISH: 1,
  FRIENDS_FINISH: 3,
  /** Instead of `FRIENDS_FINISH`, when every other seat has forfeited. */
  FRIENDS_FINISH_ALONE: 1,
  DAILY_FINISH: 5,
  /** For each die. */
  LUCKY_DIE: 1,
  /** For each player ranked below. */
  DAILY_BEATEN: 1,
  FREE_PLAY_BEATEN: 0.5,
} as const;
