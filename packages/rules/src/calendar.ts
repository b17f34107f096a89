/** A UTC day, YYYY-MM-DD. */
export type Day = string;

export const PERIODS = ["DAY", "WEEK", "MONTH", "ALL_TIME"] as const;
export type Period = (typeof PERIODS)[number];

export const DAY_MS = 24 * 60 * 60 * 1000;

export function dayOf(time: Date): Day {
  return time.toISOString().slice(0, 10);
}

export function startOf(day: Day): Date {
  return new Date(`${day}T00:00:00Z`);
}

export function addDays(day: Day, days: number): Day {
  return dayOf(new Date(startOf(day).getTime() + days * DAY_MS));
}

/** The first day of the period that holds `day`. Weeks start on Monday. */
export function firstDayOf(period: Period, day: Day): Day {
  switch (period) {
    case "DAY":
      return day;
    case "WEEK":
      return addDays(day, -((startOf(day).getUTCDay() + 6) % 7));
    case "MONTH":
      return `${monthOf(day)}-01`;
    case "ALL_TIME":
      return "1970-01-01";
  }
}

/** YYYY-MM. */
export function monthOf(day: Day): string {
  return day.slice(0, 7);
}
