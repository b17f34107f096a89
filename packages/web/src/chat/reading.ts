import { isText } from "../browser/memory.ts";
import { recent } from "../browser/recent.ts";

const marks = recent<string>("read", 100, isText);

/** The id of the last message that a player has had on screen in this browser. */
export function readUpTo(playerId: string, tableId: string): number {
  return Number(marks.recall(`${playerId} ${tableId}`) ?? 0);
}

export function markRead(playerId: string, tableId: string, messageId: string): void {
  marks.remember(`${playerId} ${tableId}`, messageId);
}
