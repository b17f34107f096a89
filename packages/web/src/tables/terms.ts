import { PATIENCE_MS, type Pace } from "@tixy/rules";
import { counted } from "../wording.ts";

/** A wait in the unit that suits it, rounded up. */
export function duration(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000);
  if (seconds < 60) return counted(seconds, "second");
  if (seconds < 3600) return counted(Math.ceil(seconds / 60), "minute");
  return counted(Math.ceil(seconds / 3600), "hour");
}

export const PACE_NAMES: Record<Pace, string> = { LIVE: "Live", RELAXED: "Relaxed" };

export function paceRule(pace: Pace): string {
  return `A player who is nudged has ${duration(PATIENCE_MS[pace])} to play before the others can remove them.`;
}

/** What the host has chosen, in one line. */
export function termsOf(table: { sameDice: boolean; pace: Pace; commentator?: boolean }): string {
  const { sameDice, pace, commentator } = table;
  return [
    sameDice ? "Identical dice" : "Own dice",
    `${PACE_NAMES[pace]} pace`,
    ...(commentator ? ["Commentator"] : []),
  ].join(" · ");
}
