import { addDays, type Day } from "@tixy/rules";

/** `days` are those finished in time, oldest first. A streak lives until a whole day is missed. */
export function streakOf(days: readonly Day[], today: Day): { current: number; best: number } {
  let [run, best] = [0, 0];
  let last: Day | undefined;
  for (const day of days) {
    run = last === addDays(day, -1) ? run + 1 : 1;
    best = Math.max(best, run);
    last = day;
  }
  return { current: last && last >= addDays(today, -1) ? run : 0, best };
}
