import { count, FACES, type Hand, type Move, options, ROLLS_PER_TURN, VARIANTS } from "@tixy/rules";

/** What every contender tells a player of their seat after a move. */
export interface SeatSeen {
  readonly move: number;
  readonly dice: readonly number[];
  readonly rollsUsed: number;
  readonly filled: readonly { box: string; points: number }[];
}

export interface GameSeen {
  readonly id: string;
  readonly finished: boolean;
  readonly mySeat: SeatSeen;
}

/** One player, or one table of them. Each call makes one move, starting a game if it has to. */
export type Party = () => Promise<void>;

export interface Contender {
  solo(): Promise<Party>;
  /** Four seats that take turns to move. A move is done when all four have seen it. */
  table?(): Promise<Party>;
}

export const SEATS = 4;
const PATIENCE_MS = 30_000;

/** Chases the commonest face, then scores the richest box. It never calls ahead. */
export function nextMove({ dice: faces, rollsUsed, filled }: SeatSeen): Move {
  if (rollsUsed === 0) return { type: "roll", keep: [] };
  const dice = faces as Hand;
  const card = new Map(filled.map(({ box, points }) => [box, points]));
  const open = options(VARIANTS.TIXY, { card, dice, rollsUsed, called: null });
  const face = FACES.reduce((best, one) => (count(dice, one) >= count(dice, best) ? one : best));
  const keep = [...dice.keys()].filter((at) => dice[at] === face);
  const mayRoll = rollsUsed < ROLLS_PER_TURN && open.some(({ box }) => !box.startsWith("call."));
  if (mayRoll && keep.length < dice.length) return { type: "roll", keep };
  return {
    type: "score",
    box: open.reduce((best, one) => (one.points > best.points ? one : best)).box,
  };
}

export interface Dealer {
  start(): Promise<GameSeen>;
  move(game: GameSeen, move: Move): Promise<GameSeen>;
}

export function soloParty(dealer: Dealer): Party {
  let game: GameSeen | undefined;
  return async () => {
    if (!game || game.finished) game = await dealer.start();
    const before = game.mySeat.move;
    game = await dealer.move(game, nextMove(game.mySeat));
    if (game.mySeat.move !== before + 1) throw new Error("A move was not made.");
  };
}

/** Has a fresh party take over after so many moves, since a player may start only so many games. */
export async function inShifts(newParty: () => Promise<Party>, moves: number): Promise<Party> {
  let [party, made] = [await newParty(), 0];
  return async () => {
    if (++made % moves === 0) party = await newParty();
    await party();
  };
}

/** The seat that is furthest behind, so that all four play the same turn. */
export function nextSeat(seats: readonly SeatSeen[]): number {
  const progress = seats.map(({ filled, rollsUsed }) => filled.length + rollsUsed / 10);
  return progress.indexOf(Math.min(...progress));
}

/** Lets a party wait until what its clients have been sent meets a condition. */
export function createWaiting() {
  let check = () => {};
  return {
    heard: () => check(),
    until: (met: () => boolean) =>
      new Promise<void>((resolve, reject) => {
        const timer = setTimeout(() => reject(new Error("A move never arrived.")), PATIENCE_MS);
        check = () => {
          if (!met()) return;
          clearTimeout(timer);
          resolve();
        };
        check();
      }),
  };
}

/** All parties move at once, each as soon as its last move is done. Gives the number of moves. */
async function playWhile(parties: readonly Party[], goesOn: (made: number) => boolean) {
  let made = 0;
  await Promise.all(
    parties.map(async (move) => {
      while (goesOn(made)) {
        made++;
        await move();
      }
    }),
  );
  return made;
}

export const playMoves = (parties: readonly Party[], count: number) =>
  playWhile(parties, (made) => made < count);

export function playFor(parties: readonly Party[], milliseconds: number): Promise<number> {
  const end = performance.now() + milliseconds;
  return playWhile(parties, () => performance.now() < end);
}
