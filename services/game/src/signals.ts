import { type Live, MOVED, SCORED } from "@tixy/service-kit";
import type { Game } from "./game.ts";

/** News that no table waits for is gathered for this long, and each piece is then told once. */
const GATHER_MS = 100;

/** Gives the function that tells subscribers of a game's latest move. */
export function moveSignals(live: Live): (game: Game) => void {
  const gathered = { [MOVED]: new Set<string>(), [SCORED]: new Set<string>() };
  const isEmpty = () => Object.values(gathered).every(({ size }) => size === 0);

  function tell(): void {
    for (const [channel, ids] of Object.entries(gathered)) {
      for (const id of ids) void live.signal(channel, id);
      ids.clear();
    }
  }

  function gather(channel: keyof typeof gathered, id: string): void {
    if (isEmpty()) setTimeout(tell, GATHER_MS).unref();
    gathered[channel].add(id);
  }

  return ({ id, mode, moves, occupants }) => {
    if (mode !== "FRIENDS") return gather(MOVED, id);
    void live.signal(MOVED, id);
    // At a table, a score also changes whose move it is.
    const type = moves.at(-1)?.move.type;
    if (type !== "score" && type !== "forfeit") return;
    gather(SCORED, id);
    for (const { playerId, partnerId } of occupants) {
      for (const player of partnerId ? [playerId, partnerId] : [playerId]) gather(MOVED, player);
    }
  };
}
