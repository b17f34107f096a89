import { isText } from "../browser/memory.ts";
import { recent } from "../browser/recent.ts";

const marks = recent<string>("read", 100, isText);

/** The id of the last message that this browser has had on screen. */
export function readUpTo(tableId: string): number {
  return Number(marks.recall(tableId) ?? 0);
}

export const markRead = marks.remember;
