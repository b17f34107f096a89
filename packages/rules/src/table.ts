import type { Dice } from "./dice.ts";
import { type Move, type SeatMove, sameMove } from "./move.ts";
import { whyNotChoose, whyNotRoll, whyNotScore } from "./position.ts";
import { type Refusal, refusal } from "./refusal.ts";
import { afterRoll, afterScore, EMPTY_SEAT, type Seat } from "./seat.ts";
import type { Variant } from "./variant.ts";

/** A game in progress. A solo game is a table with one seat. */
export interface Table {
  readonly variant: Variant;
  /** Whether all seats draw on one stream of dice. */
  readonly sameDice: boolean;
  /** Whether two players share each seat. */
  readonly teams: boolean;
  readonly seats: readonly Seat[];
  /** How many turns every seat that is still playing has scored. */
  readonly turnsDone: number;
  /** The seats as they stood when the last of those turns was completed. */
  readonly settled: readonly Seat[];
}

export type SeatStatus = "PLAYING" | "WAITING" | "FINISHED" | "FORFEITED";

export type Played =
  { readonly ok: true; readonly table: Table } | { readonly ok: false; readonly refusal: Refusal };

export function newTable(
  variant: Variant,
  { seats = 1, sameDice = false, teams = false } = {},
): Table {
  const empty = Array.from({ length: seats }, () => EMPTY_SEAT);
  return { variant, sameDice, teams, seats: empty, turnsDone: 0, settled: empty };
}

export function seatAt(table: Table, index: number): Seat {
  const seat = table.seats[index];
  if (!seat) throw new RangeError(`The table has no seat ${index}`);
  return seat;
}

/** Seats play in lockstep: one that has scored waits until the others have too. */
export function statusOf(table: Table, seat: Seat): SeatStatus {
  if (seat.forfeited) return "FORFEITED";
  if (seat.card.size === table.variant.boxes.size) return "FINISHED";
  return seat.card.size > table.turnsDone ? "WAITING" : "PLAYING";
}

export function hasEnded(table: Table, seat: Seat): boolean {
  return seat.forfeited || seat.card.size === table.variant.boxes.size;
}

export function isFinished(table: Table): boolean {
  return table.seats.every((seat) => hasEnded(table, seat));
}

/** Which of a team's two players, 0 or 1, does what in the seat's present turn. */
export function rolesOf(seat: Pick<Seat, "card">): { roller: number; keeper: number } {
  return { roller: seat.card.size % 2, keeper: (seat.card.size + 1) % 2 };
}

/**
 * With identical dice, what others do in a turn would show a player the rolls to come. So it is
 * hidden from a seat until that seat has scored the turn too.
 */
export function hidesTurnFrom(table: Table, seat: Seat): boolean {
  return table.sameDice && !isFinished(table) && seat.card.size <= table.turnsDone;
}

function whyNot(table: Table, seat: Seat, move: Move): Refusal | null {
  if (hasEnded(table, seat)) return refusal("GAME_OVER", "This game is over.");
  if (move.type === "forfeit") return null;
  if (statusOf(table, seat) === "WAITING") {
    return refusal("AHEAD_OF_TABLE", "Wait until everyone has scored this turn.");
  }
  if (move.type === "score") return whyNotScore(table.variant, seat, move.box);
  if (move.type === "keep") {
    if (!table.teams) return refusal("NOT_A_TEAM", "Only a team has a keeper.");
    return whyNotChoose(table.variant, seat, move.keep);
  }
  const illegal = whyNotRoll(table.variant, seat, move);
  if (illegal || !table.teams || seat.rollsUsed === 0) return illegal;
  if (seat.chosen && sameMove(move, { ...move, keep: seat.chosen })) return null;
  return refusal("KEEPER_DECIDES", "Your partner chooses which dice to keep.");
}

/** The stream of dice that a seat draws on. */
export function streamOf(table: Table, index: number): number {
  return table.sameDice ? 0 : index;
}

function after(table: Table, { seat: index, move }: SeatMove, dice: Dice): Seat {
  const seat = seatAt(table, index);
  switch (move.type) {
    case "roll": {
      const stream = streamOf(table, index);
      const address = { stream, turn: seat.card.size + 1, roll: seat.rollsUsed + 1 };
      return afterRoll(seat, move, dice(address, table.variant.dice - move.keep.length));
    }
    case "score":
      return afterScore(table.variant, seat, move.box);
    case "keep":
      return { ...seat, chosen: move.keep };
    case "forfeit":
      return { ...seat, forfeited: true };
  }
}

/** The one way in which a game moves on. It never changes the table that it is given. */
export function play(table: Table, seatMove: SeatMove, dice: Dice): Played {
  const refused = whyNot(table, seatAt(table, seatMove.seat), seatMove.move);
  if (refused) return { ok: false, refusal: refused };
  const seats = table.seats.with(seatMove.seat, after(table, seatMove, dice));
  const turns = seats.filter((seat) => !seat.forfeited).map((seat) => seat.card.size);
  const completes = turns.length > 0 && Math.min(...turns) > table.turnsDone;
  const [turnsDone, settled] = completes
    ? [table.turnsDone + 1, seats]
    : [table.turnsDone, table.settled];
  const { variant, sameDice, teams } = table;
  return { ok: true, table: { variant, sameDice, teams, seats, turnsDone, settled } };
}

/** Plays moves that are known to be legal, such as a stored game's, and throws if one is not. */
export function replay(start: Table, moves: readonly SeatMove[], dice: Dice): Table {
  return moves.reduce((table, move) => {
    const played = play(table, move, dice);
    if (!played.ok) throw new Error(`A recorded move is illegal: ${played.refusal.reason}`);
    return played.table;
  }, start);
}
