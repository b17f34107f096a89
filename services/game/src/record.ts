import { seatAt, statusOf, streamOf } from "@tixy/rules";
import { type RecordRequest, readId, type SeatRecord } from "@tixy/service-kit";
import { seatOf } from "./game.ts";
import type { Store } from "./store.ts";
import { publicSeed } from "./view.ts";

/** What the coach may know of a game: one seat's play, and nothing that its player cannot see. */
export async function seatRecord(
  store: Store,
  request: RecordRequest,
  now: Date,
): Promise<{ record?: SeatRecord }> {
  const id = readId(request.gameId);
  const game = id ? await store.load(id) : undefined;
  const index = game && ("seat" in request ? request.seat : seatOf(game, request.viewer));
  if (!game || index === undefined) return {};
  const { variant, mode, table } = game;
  const seed = publicSeed(game, now);
  const moves = game.moves
    .filter(({ seat }) => seat === index)
    .map(({ move, dice }) => ({ move, dice }));
  const status = statusOf(table, seatAt(table, index));
  const source = seed ? { seed, stream: streamOf(table, index) } : null;
  return { record: { variant, mode, status, moves, source } };
}
