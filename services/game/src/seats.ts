import { hasEnded, seatAt, statusOf } from "@tixy/rules";
import type { ForfeitOrder, SeatState } from "@tixy/service-kit";
import { decide } from "./decide.ts";
import type { Store } from "./store.ts";

// What the social service may know of a table's game, and do to it. No dice leave this way.

export async function seatStates(store: Store, gameId: string): Promise<SeatState[]> {
  const game = await store.load(gameId);
  if (!game) return [];
  return game.occupants.map(({ playerId, partnerId }, index) => {
    const seat = seatAt(game.table, index);
    return {
      playerIds: partnerId ? [playerId, partnerId] : [playerId],
      status: statusOf(game.table, seat),
      turn: seat.card.size + 1,
      move: seat.move,
    };
  });
}

export async function forfeitSeat(store: Store, order: ForfeitOrder, now: Date) {
  for (;;) {
    const game = await store.load(order.gameId);
    if (!game) return { forfeited: false };
    const seat = seatAt(game.table, order.seat);
    const hasMoved = order.move !== undefined && order.move !== seat.move;
    if (hasMoved || hasEnded(game.table, seat)) return { forfeited: seat.forfeited };
    const next = decide(game, order.seat, { viewer: null, move: { type: "forfeit" } }, now);
    if (await store.save(game, next)) return { forfeited: true };
  }
}
