import {
  type CpuLevel,
  compareResults,
  type Dice,
  diceRolled,
  type Ending,
  type MadeMove,
  type Mode,
  madeMove,
  type Result,
  type SeatMove,
  seatAt,
  type Table,
  total,
  type VariantId,
} from "@tixy/rules";
import type { Viewer } from "@tixy/service-kit";

/** Who sits in a seat, and when they ended. */
export interface Occupant {
  readonly playerId: string;
  readonly partnerId: string | null;
  readonly endedAt: Date | null;
  readonly endedAsGuest: boolean;
}

/** A stored game with its table worked out. It holds the seed, so it never leaves the service. */
export interface Game {
  readonly id: string;
  readonly variant: VariantId;
  readonly mode: Mode;
  readonly sameDice: boolean;
  readonly teams: boolean;
  readonly announcesTurns: boolean;
  readonly seed: string;
  readonly seedHash: string;
  readonly dice: Dice;
  readonly startedAt: Date;
  readonly originalId: string | null;
  readonly voided: boolean;
  readonly version: number;
  /** Of the players' seats, which come first. */
  readonly occupants: readonly Occupant[];
  /** The levels of the seats after those. */
  readonly cpus: readonly CpuLevel[];
  readonly moves: readonly MadeMove[];
  readonly table: Table;
}

/** The game once a move has led to `table`. Its version stays, since one write may hold several. */
export function withMove(game: Game, move: SeatMove, table: Table): Game {
  return { ...game, table, moves: [...game.moves, madeMove(game.table, move, table)] };
}

/** The ids that a viewer's games may be stored under. */
export function idsOf(viewer: Viewer): string[] {
  return [viewer.id, ...viewer.absorbed];
}

/** The index of the viewer's seat. */
export function seatOf(game: Game, viewer: Viewer | null): number | undefined {
  const ids = viewer ? idsOf(viewer) : [];
  const index = game.occupants.findIndex(({ playerId, partnerId }) =>
    ids.some((id) => id === playerId || id === partnerId),
  );
  return index < 0 ? undefined : index;
}

export interface SeatResult extends Result, Ending {
  readonly playerId: string;
  readonly partnerId: string | null;
  readonly facesThrown: readonly number[];
}

function resultOf(game: Game, index: number, finishedAt: Date): Result {
  const seat = seatAt(game.table, index);
  return {
    gameId: game.id,
    seat: index,
    forfeited: seat.forfeited,
    total: total(game.table.variant, seat),
    tixys: seat.tixys,
    diceRolled: diceRolled(seat),
    finishedAt,
  };
}

/** The index of every seat, best first; none until the game is finished. */
export function ranking(game: Game): number[] {
  const end = finishedAt(game);
  if (!end) return [];
  return game.table.seats
    .map((_, index) => resultOf(game, index, game.occupants[index]?.endedAt ?? end))
    .sort(compareResults)
    .map(({ seat }) => seat);
}

/** Null for a player's seat. */
export function cpuAt({ occupants, cpus }: Game, index: number): CpuLevel | null {
  return cpus[index - occupants.length] ?? null;
}

/** Each player's seat's result; none until the game is finished. */
export function resultsOf(game: Game): SeatResult[] {
  const gameFinishedAt = finishedAt(game);
  return game.occupants.flatMap(({ playerId, partnerId, endedAt, endedAsGuest }, index) => {
    if (!gameFinishedAt || !endedAt) return [];
    return {
      ...resultOf(game, index, endedAt),
      variant: game.variant,
      mode: game.mode,
      sameDice: game.sameDice,
      teams: game.teams,
      startedAt: game.startedAt,
      gameFinishedAt,
      playerId,
      partnerId,
      guest: endedAsGuest,
      facesThrown: seatAt(game.table, index).facesThrown,
    };
  });
}

/** When the last seat ended; null until then. CPU seats end in the same write as their opponent. */
export function finishedAt({ occupants }: Game): Date | null {
  const times = occupants.map(({ endedAt }) => endedAt?.getTime() ?? Number.POSITIVE_INFINITY);
  const last = Math.max(...times);
  return Number.isFinite(last) ? new Date(last) : null;
}

/** A seat may still be stored under a guest whom the viewer has absorbed. */
export function occupantOf(game: Game, index: number, viewer: Viewer | null): Occupant {
  const occupant = game.occupants[index];
  if (!occupant) throw new RangeError(`The game has no seat ${index}`);
  return viewer?.absorbed.includes(occupant.playerId)
    ? { ...occupant, playerId: viewer.id }
    : occupant;
}
