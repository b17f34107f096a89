import {
  type BoxScore,
  compareResults,
  diceRolled,
  hashSeed,
  history,
  isFinished,
  isOpenDaily,
  options,
  type Step,
  seatAt,
  statusOf,
  total,
} from "@tixy/rules";
import type { Viewer } from "@tixy/service-kit";
import { emptyTable, finishedAt, type Game, type Occupant, resultsOf, seatOf } from "./game.ts";

// All that a viewer learns of a game is listed in this file. A field given as a function is
// worked out only if it is asked for.

export type SeatView = ReturnType<typeof viewSeat>;
export type GameView = ReturnType<typeof viewGame>;

function rankOf(game: Game, index: number): number | null {
  if (!isFinished(game.table)) return null;
  return (
    1 +
    resultsOf(game)
      .sort(compareResults)
      .findIndex(({ seat }) => seat === index)
  );
}

function viewSeat(game: Game, index: number, { playerId, endedAsGuest }: Occupant) {
  const { table } = game;
  const seat = seatAt(table, index);
  const status = statusOf(table, seat);
  return {
    id: `${game.id}:${index}`,
    player: { id: playerId },
    status,
    move: seat.move,
    dice: seat.dice,
    kept: seat.kept,
    rollsUsed: seat.rollsUsed,
    called: seat.called,
    filled: (): BoxScore[] => [...seat.card].map(([box, points]) => ({ box, points })),
    options: () => (status === "PLAYING" ? options(table.variant, seat) : []),
    total: () => total(table.variant, seat),
    tixys: seat.tixys,
    diceRolled: diceRolled(seat),
    rank: () => rankOf(game, index),
    endedAsGuest,
  };
}

function viewStep({ seat, move, dice }: Step) {
  return {
    seat,
    kind: move.type.toUpperCase(),
    keep: "keep" in move ? move.keep.toSorted() : [],
    box: move.type === "score" ? move.box : move.type === "roll" ? move.call : null,
    dice,
  };
}

/** For a viewer who may see the game at all. */
export function viewGame(game: Game, viewer: Viewer | null, now: Date) {
  const mine = seatOf(game, viewer);
  const finished = isFinished(game.table);
  const seats = game.occupants.map((occupant, index) =>
    // The seat may still be stored under a guest whom the viewer has absorbed.
    viewSeat(
      game,
      index,
      viewer && index === mine ? { ...occupant, playerId: viewer.id } : occupant,
    ),
  );
  return {
    id: game.id,
    variant: game.variant,
    mode: game.mode,
    finished,
    startedAt: game.startedAt,
    finishedAt: finishedAt(game),
    seats,
    mySeat: mine === undefined ? null : seats[mine],
    moves: () => history(emptyTable(game), game.moves, game.dice).map(viewStep),
    seedHash: () => hashSeed(game.seed),
    seed: (game.mode === "DAILY" ? !isOpenDaily(game, now) : finished) ? game.seed : null,
    originalId: game.originalId,
    voided: game.voided,
  };
}
