import {
  hasEnded,
  isPlay,
  type Move,
  play,
  type Refusal,
  rolesOf,
  sameMove,
  seatAt,
  whyNotAbandon,
} from "@tixy/rules";
import { failure, SIZES, type Viewer } from "@tixy/service-kit";
import { type Game, occupantOf, withMove } from "./game.ts";

export interface Request {
  /** Null when the site itself forfeits the seat. */
  readonly viewer: Viewer | null;
  readonly move: Move;
  /** The seat's move number as the client saw it. A forfeit needs none. */
  readonly number?: number | undefined;
}

function refused({ reason, message }: Refusal) {
  return failure(reason === "UNKNOWN_DIE" ? "BAD_USER_INPUT" : "ILLEGAL_MOVE", message, { reason });
}

/** In a team the roller need not name the dice that the keeper chose. */
function withKeep(game: Game, move: Move, keep: readonly number[]): Move {
  return game.teams && move.type === "roll" && move.keep.length === 0 ? { ...move, keep } : move;
}

/** Whether the request is the seat's latest move, sent again. */
function isRepeat(game: Game, index: number, { move, number }: Request): boolean {
  const seat = seatAt(game.table, index);
  if (move.type === "forfeit") return seat.forfeited;
  if (move.type === "keep") {
    return number === seat.move && !!seat.chosen && sameMove(move, { ...move, keep: seat.chosen });
  }
  if (number !== seat.move - 1) return false;
  const latest = game.moves.findLast((made) => made.seat === index && isPlay(made.move));
  return latest !== undefined && sameMove(latest.move, withKeep(game, move, seat.kept));
}

/** In a team, neither player can do the other's part. */
function checkPart(game: Game, index: number, { viewer, move }: Request): void {
  const { playerId, partnerId } = game.occupants[index] ?? {};
  if (!partnerId || move.type === "forfeit") return;
  const roller = [playerId, partnerId][rolesOf(seatAt(game.table, index)).roller];
  if ((viewer?.id === roller) === isPlay(move)) return;
  const part = isPlay(move) ? "rolls and scores" : "chooses the dice to keep";
  throw failure("FORBIDDEN", `Your partner ${part} this turn.`);
}

/** Each choice is stored, so there has to be an end to them. */
function checkChoices({ moves }: Game, index: number): void {
  const own = moves.filter(({ seat }) => seat === index);
  const choices = own.length - 1 - own.findLastIndex(({ move }) => isPlay(move));
  if (choices < SIZES.keepChoicesPerRoll) return;
  throw failure("FORBIDDEN", "You have changed your mind often enough. This choice stands.");
}

/** The game after a seat's request: the very same game for a repeat. A refusal is thrown. */
export function decide(game: Game, index: number, request: Request, now: Date): Game {
  if (isRepeat(game, index, request)) return game;
  const { viewer, number } = request;
  const seat = seatAt(game.table, index);
  if (number !== undefined && number !== seat.move) {
    throw failure("STALE_MOVE", "This game has moved on, perhaps in another tab.");
  }
  const move = withKeep(game, request.move, seat.chosen ?? []);
  const barred = move.type === "forfeit" && whyNotAbandon(game.mode);
  if (barred) throw refused(barred);
  if (!hasEnded(game.table, seat)) checkPart(game, index, request);
  if (move.type === "keep") checkChoices(game, index);
  const seatMove = { seat: index, move };
  const played = play(game.table, seatMove, game.dice);
  if (!played.ok) throw refused(played.refusal);

  const { table } = played;
  const occupant = occupantOf(game, index, viewer);
  const ending = { ...occupant, endedAt: now, endedAsGuest: viewer?.guest ?? false };
  const ends = hasEnded(table, seatAt(table, index));
  const occupants = ends ? game.occupants.with(index, ending) : game.occupants;
  return Object.assign(withMove(game, seatMove, table), { version: game.version + 1, occupants });
}
