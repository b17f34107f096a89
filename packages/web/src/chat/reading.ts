import { memory } from "../browser/memory.ts";

const TABLES_REMEMBERED = 100;

const marks = memory<[tableId: string, messageId: string][]>("localStorage", "read");

/** The id of the last message that this browser has had on screen. */
export function readUpTo(tableId: string): number {
  return Number(marks.recall()?.find(([id]) => id === tableId)?.[1] ?? 0);
}

export function markRead(tableId: string, messageId: string): void {
  const others = (marks.recall() ?? []).filter(([id]) => id !== tableId);
  marks.remember([...others.slice(1 - TABLES_REMEMBERED), [tableId, messageId]]);
}
