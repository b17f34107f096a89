import { type Day, dayOf, startOf } from "@tixy/rules";

/** Finds a day in text that may be anything. A date that no calendar has is none. */
export function dayNamed(text: unknown): Day | undefined {
  if (typeof text !== "string" || !/^2\d{3}-\d\d-\d\d$/.test(text)) return undefined;
  const start = startOf(text);
  return !Number.isNaN(start.getTime()) && dayOf(start) === text ? text : undefined;
}
