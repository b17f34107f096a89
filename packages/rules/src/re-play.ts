import type { Mode } from "./mode.ts";
import type { SeatStatus } from "./table.ts";

/** Whether the account that sat in a seat may play its dice again. */
export function canRePlay(game: { mode: Mode; teams: boolean }, status: SeatStatus): boolean {
  return game.mode === "FREE_PLAY" && !game.teams && status === "FINISHED";
}

/** Whether a finished Re-Play earns its badge. */
export function winsRePlay(total: number, originalTotal: number): boolean {
  return total > originalTotal;
}
