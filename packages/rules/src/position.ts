import type { Hand } from "./hand.ts";
import { type Refusal, refusal } from "./refusal.ts";
import type { Box, Card, Variant } from "./variant.ts";

export const ROLLS_PER_TURN = 3;

/** All that decides what a seat may do next. A client can build it from what the API shows. */
export interface Position {
  readonly card: Card;
  /** Empty before the turn's first roll. */
  readonly dice: Hand;
  readonly rollsUsed: number;
  /** The Call box that this turn is locked to. */
  readonly called: string | null;
}

export interface BoxScore {
  readonly box: string;
  readonly points: number;
}

const unknownBox = (variant: Variant) =>
  refusal("UNKNOWN_BOX", `There is no such box in ${variant.name}.`);
const boxFilled = (box: Box) => refusal("BOX_FILLED", `${box.name} is already filled.`);

function openBoxes(variant: Variant, card: Card): Box[] {
  return [...variant.boxes.values()].filter((box) => !card.has(box.id));
}

function onlyCallsLeft(variant: Variant, card: Card): boolean {
  for (const { id, column } of variant.boxes.values()) {
    if (column.order !== "call" && !card.has(id)) return false;
  }
  return true;
}

function whyNotNextInRow(variant: Variant, card: Card, { column, row }: Box): Refusal | null {
  if (!variant.fillsLeftToRight) return null;
  const next = variant.columns.find((each) => !card.has(variant.boxId(each, row.id)));
  if (!next || next === column) return null;
  return refusal(
    "OUT_OF_ORDER",
    `The ${row.name} row fills from the left: box ${next.name} is next.`,
  );
}

function whyNotNextInColumn(variant: Variant, card: Card, { column, row }: Box): Refusal | null {
  if (column.order !== "down" && column.order !== "up") return null;
  const isOpen = ({ id }: { id: string }) => !card.has(variant.boxId(column, id));
  const down = column.order === "down";
  const next = down ? variant.rows.find(isOpen) : variant.rows.findLast(isOpen);
  if (!next || next === row) return null;
  return refusal(
    "OUT_OF_ORDER",
    `${column.name} fills from the ${down ? "top" : "bottom"}: ${next.name} is next.`,
  );
}

/** Why the order of its column or row keeps an open box shut, whatever the dice show. */
export function whyNotNext(variant: Variant, card: Card, box: Box): Refusal | null {
  return whyNotNextInColumn(variant, card, box) ?? whyNotNextInRow(variant, card, box);
}

export function whyNotScore(variant: Variant, position: Position, boxId: string): Refusal | null {
  const { card, dice, rollsUsed, called } = position;
  const box = variant.boxes.get(boxId);
  if (!box) return unknownBox(variant);
  if (card.has(boxId)) return boxFilled(box);
  if (rollsUsed === 0) return refusal("NOT_ROLLED", "Roll the dice before you score.");
  if (called === boxId) return null;
  if (called) {
    const name = variant.boxes.get(called)?.row.name;
    return refusal("OTHER_BOX_CALLED", `You called ${name}, so this turn must be scored there.`);
  }
  if (box.column.order === "call" && rollsUsed > 1) {
    return refusal("NOT_CALLED", "A Call box must be called before the second roll.");
  }
  const forced = variant.joker?.forces(dice, card);
  if (forced && !forced.rows.includes(box.row.id)) return refusal("BOX_FORBIDDEN", forced.message);
  return whyNotNext(variant, card, box);
}

export function whyNotCall(variant: Variant, position: Position, boxId: string): Refusal | null {
  const box = variant.boxes.get(boxId);
  if (!box) return unknownBox(variant);
  if (box.column.order !== "call") {
    return refusal("NOT_A_CALL_BOX", "Only a box in the Call column can be called.");
  }
  if (position.card.has(boxId)) return boxFilled(box);
  if (position.rollsUsed !== 1) {
    return refusal("CALL_AT_WRONG_TIME", "A call goes with the second roll, and with no other.");
  }
  return null;
}

export function whyNotKeep(
  variant: Variant,
  { rollsUsed }: Position,
  keep: readonly number[],
): Refusal | null {
  if (rollsUsed === ROLLS_PER_TURN) {
    return refusal("NO_ROLLS_LEFT", "You have used all three rolls. Score the hand in a box.");
  }
  if (rollsUsed === 0 && keep.length > 0) {
    return refusal("KEEP_BEFORE_ROLL", "The first roll throws every die, so none can be kept.");
  }
  const isDie = (at: number) => Number.isInteger(at) && at >= 0 && at < variant.dice;
  if (!keep.every((at, index) => isDie(at) && keep.indexOf(at) === index)) {
    const last = variant.dice - 1;
    return refusal("UNKNOWN_DIE", `Name each kept die once, by its position from 0 to ${last}.`);
  }
  if (keep.length === variant.dice) {
    return refusal("KEEPS_ALL", "You are keeping every die. Release one, or score the hand.");
  }
  return null;
}

/** A team's keeper may also keep every die, which leaves the roller only the choice of a box. */
export function whyNotChoose(
  variant: Variant,
  position: Position,
  keep: readonly number[],
): Refusal | null {
  if (position.rollsUsed === 0) {
    return refusal("KEEP_BEFORE_ROLL", "Your partner has yet to roll.");
  }
  const refused = whyNotKeep(variant, position, keep);
  return refused?.reason === "KEEPS_ALL" ? null : refused;
}

export function whyNotRoll(
  variant: Variant,
  position: Position,
  { keep, call }: { keep: readonly number[]; call?: string | undefined },
): Refusal | null {
  const badKeep = whyNotKeep(variant, position, keep);
  if (badKeep) return badKeep;
  if (call !== undefined) return whyNotCall(variant, position, call);
  if (position.rollsUsed === 1 && onlyCallsLeft(variant, position.card)) {
    return refusal("CALL_REQUIRED", "Only Call boxes are left. Call one before you roll again.");
  }
  return null;
}

/** The boxes that can be scored now, and what each would give. */
export function options(variant: Variant, position: Position): BoxScore[] {
  if (position.rollsUsed === 0) return [];
  return openBoxes(variant, position.card)
    .filter((box) => !whyNotScore(variant, position, box.id))
    .map((box) => ({ box: box.id, points: box.row.score(position.dice, position) }));
}
