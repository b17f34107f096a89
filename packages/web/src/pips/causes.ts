import type { PipCause } from "../generated/api.ts";

export const CAUSE_NAMES: Record<PipCause, string> = {
  FREE_PLAY_FINISH: "Free Play finished",
  DAILY_FINISH: "Daily Challenge finished",
  LUCKY_DIE: "Lucky Die",
  DAILY_BEATEN: "Players beaten in the Daily",
  FREE_PLAY_BEATEN: "Players beaten in Free Play",
  CORRECTION: "Correction",
};

/** Words for the player only: every pip that is shown as earned was counted by the site. */
export const WAYS_TO_EARN = {
  DAILY_FINISH: { worth: "5", how: "For finishing the Daily Challenge." },
  DAILY_BEATEN: { worth: "1", how: "For each player below you in the Daily, overnight." },
  FREE_PLAY_FINISH: { worth: "1", how: "For finishing Tixy in Free Play." },
  LUCKY_DIE: {
    worth: "1",
    how: "For each Lucky Die in the hand that fills its box, in Free Play.",
  },
  FREE_PLAY_BEATEN: {
    worth: "½",
    how: "For each player whose best Free Play game of the day is below yours, overnight.",
  },
} satisfies Record<Exclude<PipCause, "CORRECTION">, { worth: string; how: string }>;

export const LATE_DAILY = `This Daily has closed: it now counts for ${WAYS_TO_EARN.DAILY_FINISH.worth} pips only.`;
