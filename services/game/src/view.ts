import {
  type BoxScore,
  compareResults,
  diceRolled,
  hashSeed,
  hidesTurnFrom,
  history,
  isFinished,
  isOpenDaily,
  options,
  rolesOf,
  type Seat,
  type Step,
  seatAt,
  statusOf,
  total,
} from "@tixy/rules";
import type { Viewer } from "@tixy/service-kit";
import {
  emptyTable,
  finishedAt,
  type Game,
  type Occupant,
  occupantOf,
  resultsOf,
  seatOf,
} from "./game.ts";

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

/** `seat` is as the viewer may see it, which can be as it stood before this turn. */
function viewSeat(game: Game, index: number, seat: Seat, occupant: Occupant) {
  const { table } = game;
  const { playerId, partnerId, endedAsGuest } = occupant;
  const status = statusOf(table, seatAt(table, index));
  const player = { id: playerId };
  const partner = partnerId ? { id: partnerId } : null;
  return {
    id: `${game.id}:${index}`,
    player,
    partner,
    roller: partner && [player, partner][rolesOf(seat).roller],
    status,
    move: seat.move,
    dice: seat.dice,
    kept: seat.kept,
    chosen: seat.chosen,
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
  const { table } = game;
  const finished = isFinished(table);
  const hides = mine !== undefined && hidesTurnFrom(table, seatAt(table, mine));
  const seats = table.seats.map((seat, index) => {
    const seen = hides && index !== mine ? table.settled[index] : seat;
    return viewSeat(game, index, seen as Seat, occupantOf(game, index, viewer));
  });
  const isSeen = ({ seat, turn }: Step) => !hides || seat === mine || turn <= table.turnsDone;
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
    moves: () => history(emptyTable(game), game.moves, game.dice).filter(isSeen).map(viewStep),
    seedHash: () => hashSeed(game.seed),
    seed: (game.mode === "DAILY" ? !isOpenDaily(game, now) : finished) ? game.seed : null,
    originalId: game.originalId,
    voided: game.voided,
  };
}
