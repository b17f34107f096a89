import {
  diceRolled,
  hidesTurnFrom,
  isFinished,
  isOpenDaily,
  type MadeMove,
  options,
  rolesOf,
  type Seat,
  seatAt,
  statusOf,
} from "@tixy/rules";
import { badInput, seatId, type Viewer } from "@tixy/service-kit";
import { cpuAt, finishedAt, type Game, occupantOf, ranking, seatOf } from "./game.ts";
import { sheetOf } from "./sheet.ts";

// All that a viewer learns of a game is listed in this file. A field given as a function is
// worked out only if it is asked for.

export type SeatView = ReturnType<typeof viewSeat>;
export type GameView = ReturnType<typeof viewGame>;

/** Null for as long as it could help anyone. */
export function publicSeed(game: Game, now: Date): string | null {
  const isPublic = game.mode === "DAILY" ? !isOpenDaily(game, now) : isFinished(game.table);
  return isPublic ? game.seed : null;
}

/** `seat` is as the viewer may see it, which can be as it stood before this turn. */
function viewSeat(game: Game, index: number, seat: Seat, viewer: Viewer | null) {
  const { table } = game;
  const cpu = cpuAt(game, index);
  const occupant = cpu ? null : occupantOf(game, index, viewer);
  const status = statusOf(table, seatAt(table, index));
  const player = occupant && { id: occupant.playerId };
  const partner = occupant?.partnerId ? { id: occupant.partnerId } : null;
  return {
    id: seatId(game.id, index),
    index,
    player,
    partner,
    cpu,
    roller: partner && [player, partner][rolesOf(seat).roller],
    status,
    move: seat.move,
    dice: seat.dice,
    kept: seat.kept,
    chosen: seat.chosen,
    rollsUsed: seat.rollsUsed,
    called: seat.called,
    filled: () => sheetOf(table.variant, seat).filled,
    options: () => (status === "PLAYING" ? options(table.variant, seat) : []),
    total: () => sheetOf(table.variant, seat).total,
    tixys: seat.tixys,
    diceRolled: diceRolled(seat),
    rank: () => ranking(game).indexOf(index) + 1 || null,
    endedAsGuest: occupant?.endedAsGuest ?? false,
  };
}

function viewStep({ seat, move, dice }: MadeMove) {
  return {
    seat,
    kind: move.type.toUpperCase() as Uppercase<typeof move.type>,
    keep: "keep" in move ? move.keep.toSorted() : [],
    box: move.type === "score" ? move.box : move.type === "roll" ? move.call : null,
    dice,
  };
}

/** For a viewer who may see the game at all. */
export function viewGame(game: Game, viewer: Viewer | null, now: Date) {
  const mine = seatOf(game, viewer);
  const { table } = game;
  const finished = isFinished(table);
  const hides = mine !== undefined && hidesTurnFrom(table, seatAt(table, mine));
  const seats = table.seats.map((seat, index) => {
    const seen = hides && index !== mine ? table.settled[index] : seat;
    return viewSeat(game, index, seen as Seat, viewer);
  });
  const isSeen = ({ seat, turn }: MadeMove) => !hides || seat === mine || turn <= table.turnsDone;
  return {
    id: game.id,
    variant: game.variant,
    mode: game.mode,
    sameDice: game.sameDice,
    teams: game.teams,
    turn: Math.min(table.turnsDone + 1, table.variant.boxes.size),
    finished,
    startedAt: game.startedAt,
    finishedAt: finishedAt(game),
    seats,
    mySeat: mine === undefined ? null : seats[mine],
    moves({ skip }: { skip: number }) {
      if (skip < 0) throw badInput("skip", "`skip` cannot be negative.");
      return game.moves.filter(isSeen).slice(skip).map(viewStep);
    },
    seedHash: game.seedHash,
    seed: publicSeed(game, now),
    originalId: game.originalId,
    voided: game.voided,
  };
}
