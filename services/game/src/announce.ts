import type { Emit } from "@tixy/events";
import { finishedAt, type Game, resultsOf } from "./game.ts";

export function announceFinish(emit: Emit, game: Game): Promise<void> {
  const { id, variant, mode, startedAt, version } = game;
  const seats = resultsOf(game).map((result) => ({
    seat: result.seat,
    playerId: result.playerId,
    guest: result.guest,
    forfeited: result.forfeited,
    total: result.total,
    tixys: result.tixys,
    diceRolled: result.diceRolled,
    finishedAt: result.finishedAt,
  }));
  return emit({
    type: "game.finished",
    key: id,
    version,
    time: finishedAt(game) ?? startedAt,
    data: { gameId: id, variant, mode, startedAt, seats },
  });
}
