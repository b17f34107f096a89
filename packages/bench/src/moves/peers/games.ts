// What the peers' servers share: Tixy's own rules, so that every contender plays the same game.
import { createHmac, randomBytes, timingSafeEqual } from "node:crypto";
import {
  diceFromSeed,
  hashSeed,
  isFinished,
  newTable,
  play,
  SEED_BYTES,
  type Seat,
  type SeatMove,
  type Table,
  total,
  VARIANTS,
} from "@tixy/rules";

const variant = VARIANTS.TIXY;

/** A game as plain JSON. */
export interface State {
  readonly seed: string;
  readonly seedHash: string;
  readonly startedAt: string;
  readonly turnsDone: number;
  readonly finished: boolean;
  readonly seats: readonly (Omit<Seat, "card"> & { card: [string, number][]; total: number })[];
}

const stateOf = (table: Table) => ({
  turnsDone: table.turnsDone,
  finished: isFinished(table),
  seats: table.seats.map((seat) => ({
    ...seat,
    card: [...seat.card],
    total: total(variant, seat),
  })),
});

export function newState(seats: number): State {
  const seed = randomBytes(SEED_BYTES).toString("hex");
  const start = { seed, seedHash: hashSeed(seed), startedAt: new Date().toISOString() };
  return { ...start, ...stateOf(newTable(variant, { seats })) };
}

/** Throws if the move is stale or against the rules. */
export function afterMove(state: State, seatMove: SeatMove, number: number): State {
  if (state.seats[seatMove.seat]?.move !== number) throw new Error("The move is stale.");
  const seats = state.seats.map((seat) => ({ ...seat, card: new Map(seat.card) }));
  const table = { ...newTable(variant), seats, settled: seats, turnsDone: state.turnsDone };
  const played = play(table, seatMove, diceFromSeed(state.seed));
  if (!played.ok) throw new Error(played.refusal.message);
  return { ...state, ...stateOf(played.table) };
}

/** The fields that the web client asks for. */
export function viewOf(id: string, { startedAt, finished, seedHash, seats }: Omit<State, "seed">) {
  const views = seats.map(({ move, dice, kept, rollsUsed, called, total, tixys, card }, index) => {
    const filled = card.map(([box, points]) => ({ box, points }));
    const status = finished ? "FINISHED" : "PLAYING";
    return {
      id: `${id}:${index}`,
      status,
      chosen: null,
      partner: null,
      move,
      dice,
      kept,
      rollsUsed,
      called,
      total,
      tixys,
      filled,
    };
  });
  const kind = { variant: variant.id, mode: "FREE_PLAY", sameDice: false, teams: false };
  const game = {
    id,
    ...kind,
    turn: (seats[0]?.card.length ?? 0) + 1,
    startedAt,
    finished,
    seedHash,
  };
  return { game: { ...game, mySeat: views[0] }, seats: views };
}

/** The cheapest credential there is: a signed cookie, which needs no lookup. */
export function cookieFor(player: string, secret: string): string {
  return `${player}.${createHmac("sha256", secret).update(player).digest("hex")}`;
}

export function playerOf(cookie: string, secret: string): string {
  const [player = ""] = cookie.split(".");
  if (timingSafeEqual(Buffer.from(cookie), Buffer.from(cookieFor(player, secret)))) return player;
  throw new Error("Not signed in.");
}
