import { FACES, MODES, VARIANT_IDS } from "@tixy/rules";
import { z } from "zod";

const instant = z.iso.datetime().transform((text) => new Date(text));

const seatResult = z.object({
  seat: z.int(),
  playerId: z.uuid(),
  /** The second player of a team. */
  partnerId: z.uuid().nullable(),
  /** Whether the player was a guest at the finishing move. */
  guest: z.boolean(),
  forfeited: z.boolean(),
  total: z.int(),
  tixys: z.int(),
  diceRolled: z.int(),
  finishedAt: instant,
  /** The hand that filled each box, as digits: `{ "down.ones": "11134" }`. */
  hands: z.record(z.string(), z.string().regex(/^[1-6]+$/)),
});

const seatTurn = z.object({
  seat: z.int(),
  /** Each filled box and its points, this turn's last. */
  card: z.array(z.tuple([z.string(), z.int()])),
  totalBefore: z.int(),
  total: z.int(),
  /** This turn's rolls and its score, each as a word of the notation, with the hand that it showed. */
  moves: z.array(z.object({ word: z.string(), dice: z.array(z.literal(FACES)) })),
  called: z.boolean(),
  /** Whether all dice showed alike after any roll. */
  allAlike: z.boolean(),
});

/** Every event. One aggregate's events share a topic and a key, so they arrive in order. */
export const CATALOGUE = {
  /** Every seat has finished or forfeited. Sent again if the game is voided. Keyed by the game. */
  "game.finished": {
    topic: "tixy.games",
    data: z.object({
      gameId: z.uuid(),
      variant: z.enum(VARIANT_IDS),
      mode: z.enum(MODES),
      sameDice: z.boolean(),
      teams: z.boolean(),
      startedAt: instant,
      gameFinishedAt: instant,
      /** The players' seats. A CPU's is left out. */
      seats: z.array(seatResult),
      /** For a Re-Play, the total of the game that it repeats. */
      originalTotal: z.int().nullable(),
      voided: z.boolean(),
    }),
  },
  /** Every seat at a table with a commentator has scored a turn. Keyed by the game. */
  "turn.completed": {
    topic: "tixy.turns",
    data: z.object({
      gameId: z.uuid(),
      variant: z.enum(VARIANT_IDS),
      turn: z.int(),
      /** Of the seats that are still playing, best first. */
      seats: z.array(seatTurn),
    }),
  },
  /** Sent for every day, in order, also for empty ones and those when the site was off. */
  "day.closed": {
    topic: "tixy.days",
    data: z.object({
      day: z.iso.date(),
      /** How many seat results that earn pips finished in it, voided ones included. */
      results: z.int(),
    }),
  },
  /**
   * All the settled totals, in half-pips, of each of some players. A night can change a million, so
   * they travel in batches, keyed by the first player, and each player's carry their own version.
   */
  "pips.totalled": {
    topic: "tixy.pips",
    data: z.object({
      players: z.array(
        z.object({ playerId: z.uuid(), version: z.int(), byMonth: z.record(z.string(), z.int()) }),
      ),
    }),
  },
  /** An account's present public state. Keyed by the player. */
  "player.changed": {
    topic: "tixy.players",
    data: z.object({ playerId: z.uuid(), name: z.string(), sharing: z.boolean() }),
  },
  /** A guest has signed in, so what was theirs is the account's. Keyed by the account. */
  "guest.absorbed": {
    topic: "tixy.players",
    data: z.object({ guestId: z.uuid(), playerId: z.uuid() }),
  },
  /** The account is gone. Keyed by the player, whose earlier events hold their name. */
  "player.deleted": {
    topic: "tixy.players",
    erases: true,
    data: z.object({ playerId: z.uuid() }),
  },
} as const;

export type EventType = keyof typeof CATALOGUE;
export type EventData<Type extends EventType> = z.output<(typeof CATALOGUE)[Type]["data"]>;

export const envelope = z.object({
  id: z.uuid(),
  type: z.string(),
  /** The aggregate's version: of two events about the same thing, the higher is the newer. */
  version: z.int(),
  /** When it happened, which may be long before it arrives. */
  time: instant,
  /** The request that led to it, if one did. */
  trail: z.object({ requestId: z.string(), traceparent: z.string().optional() }).optional(),
  data: z.unknown(),
});

export interface Event<Type extends EventType> extends z.output<typeof envelope> {
  readonly type: Type;
  readonly data: EventData<Type>;
}
