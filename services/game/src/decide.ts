import {
  hasEnded,
  type Move,
  play,
  type Refusal,
  sameMove,
  seatAt,
  whyNotAbandon,
} from "@tixy/rules";
import { failure, type Viewer } from "@tixy/service-kit";
import type { Game } from "./game.ts";

export interface Request {
  readonly viewer: Viewer;
  readonly move: Move;
  /** The seat's move number as the client saw it. A forfeit needs none. */
  readonly number?: number;
}

function refused({ reason, message }: Refusal) {
  return failure(reason === "UNKNOWN_DIE" ? "BAD_USER_INPUT" : "ILLEGAL_MOVE", message, { reason });
}

/** Whether the request is the seat's latest move, sent again. */
function isRepeat(game: Game, index: number, { move, number }: Request): boolean {
  const seat = seatAt(game.table, index);
  if (move.type === "forfeit") return seat.forfeited;
  if (number !== seat.move - 1) return false;
  const latest = game.moves.findLast((made) => made.seat === index && made.move.type !== "forfeit");
  return latest !== undefined && sameMove(latest.move, move);
}

/** The game after a seat's request: the very same game for a repeat. A refusal is thrown. */
export function decide(game: Game, index: number, request: Request, now: Date): Game {
  if (isRepeat(game, index, request)) return game;
  const { viewer, move, number } = request;
  if (number !== undefined && number !== seatAt(game.table, index).move) {
    throw failure("STALE_MOVE", "This game has moved on, perhaps in another tab.");
  }
  const barred = move.type === "forfeit" && whyNotAbandon(game.mode);
  if (barred) throw refused(barred);
  const seatMove = { seat: index, move };
  const played = play(game.table, seatMove, game.dice);
  if (!played.ok) throw refused(played.refusal);

  const { table } = played;
  const ending = { playerId: viewer.id, endedAt: now, endedAsGuest: viewer.guest };
  const ends = hasEnded(table, seatAt(table, index));
  return {
    ...game,
    table,
    version: game.version + 1,
    moves: [...game.moves, seatMove],
    occupants: ends ? game.occupants.with(index, ending) : game.occupants,
  };
}
