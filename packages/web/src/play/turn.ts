import {
  type BoxScore,
  type Card,
  type Forced,
  type Hand,
  options,
  type Position,
  type Variant,
  whyNotCall,
  whyNotNext,
  whyNotRoll,
} from "@tixy/rules";
import { ALONE, type Role, whyNotMine } from "./part.ts";

/** What the player has decided since the last roll. Only a move tells the site of it. */
export interface Choice {
  readonly keep: readonly number[];
  /** The nominated box. */
  readonly pick: string | null;
}

export const NO_CHOICE: Choice = { keep: [], pick: null };

/** The present turn, as the player sees it. */
export interface Turn extends Choice, Role {
  readonly variant: Variant;
  readonly position: Position;
  /** What each box that can be scored would give. */
  readonly worth: ReadonlyMap<string, number>;
  /** The box that the next roll would call. */
  readonly call: string | undefined;
  /** What Score would write down. */
  readonly offer: BoxScore | undefined;
  /** Where the hand must go, if it is a joker. */
  readonly forced: Forced | undefined;
  /** Why the dice cannot be rolled as they are. */
  readonly noRoll: ReturnType<typeof whyNotRoll>;
}

interface SeatShown {
  readonly filled: readonly BoxScore[];
  readonly dice: readonly number[];
  readonly rollsUsed: number;
  readonly called?: string | null;
}

export function cardOf(filled: readonly BoxScore[]): Card {
  return new Map(filled.map(({ box, points }) => [box, points]));
}

/** A score that is still on its way to the site is shown as made. */
export function positionOf(seat: SeatShown | null | undefined, scoring: BoxScore | null): Position {
  const card = cardOf([...(seat?.filled ?? []), ...(scoring ? [scoring] : [])]);
  if (!seat || scoring) return { card, dice: [], rollsUsed: 0, called: null };
  return { card, dice: seat.dice as Hand, rollsUsed: seat.rollsUsed, called: seat.called ?? null };
}

export function turnOf(variant: Variant, position: Position, choice: Choice, role = ALONE): Turn {
  // Partners share a seat, and each has only their own half of its choice.
  const pick = role.part === "keeper" ? null : choice.pick;
  const keep = role.part === "roller" ? (role.chosen ?? []) : choice.keep;
  const scores = options(variant, position);
  const call = pick && !whyNotCall(variant, position, pick) ? pick : undefined;
  return {
    ...role,
    variant,
    position,
    keep,
    pick,
    call,
    worth: new Map(scores.map(({ box, points }) => [box, points])),
    offer: scores.find(({ box }) => box === (pick ?? position.called)),
    forced: variant.joker?.forces(position.dice, position.card),
    noRoll: whyNotMine(role, position, "roll") ?? whyNotRoll(variant, position, { keep, call }),
  };
}

/** `open` is a box that a later hand may take, and `shut` one that its column has yet to reach. */
export type BoxState = "filled" | "picked" | "called" | "playable" | "open" | "shut";

export function stateOf({ variant, position, pick, worth }: Turn, boxId: string): BoxState {
  if (position.card.has(boxId)) return "filled";
  if (pick === boxId) return "picked";
  if (position.called === boxId) return "called";
  if (worth.has(boxId)) return "playable";
  const box = variant.boxes.get(boxId);
  return box && whyNotNext(variant, position.card, box) ? "shut" : "open";
}

/** Counts from 1, and stays on the last turn once the card is full. */
export function turnNumber(variant: Variant, boxesFilled: number): number {
  return Math.min(boxesFilled + 1, variant.boxes.size);
}
