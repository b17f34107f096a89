import { PIPS_FOR } from "@tixy/rules";
import type { PipCause } from "../generated/api.ts";

export const CAUSE_NAMES: Record<PipCause, string> = {
  FREE_PLAY_FINISH: "Free Play finished",
  FRIENDS_FINISH: "Friends Game finished",
  DAILY_FINISH: "Daily Challenge finished",
  LUCKY_DIE: "Lucky Die",
  DAILY_BEATEN: "Players beaten in the Daily",
  FREE_PLAY_BEATEN: "Players beaten in Free Play",
  CORRECTION: "Correction",
};

export const WAYS_TO_EARN = [
  { pips: PIPS_FOR.DAILY_FINISH, how: "For finishing the Daily Challenge." },
  { pips: PIPS_FOR.DAILY_BEATEN, how: "For each player below you in the Daily, overnight." },
  { pips: PIPS_FOR.FRIENDS_FINISH, how: "For finishing Tixy with friends." },
  { pips: PIPS_FOR.FREE_PLAY_FINISH, how: "For finishing Tixy in Free Play." },
  {
    pips: PIPS_FOR.LUCKY_DIE,
    how: "For each Lucky Die in the hand that fills its box, in Free Play.",
  },
  {
    pips: PIPS_FOR.FREE_PLAY_BEATEN,
    how: "For each player whose best Free Play game of the day is below yours, overnight.",
  },
];

export const LATE_DAILY = `This Daily has closed: it now counts for ${PIPS_FOR.DAILY_FINISH} pips only.`;
