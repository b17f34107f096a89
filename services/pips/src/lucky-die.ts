import { randomInt } from "node:crypto";
import {
  type Day,
  dayOf,
  FACES,
  HOUSE_VARIANT,
  hasLuckyDie,
  type Mode,
  type Start,
  VARIANTS,
  type VariantId,
} from "@tixy/rules";
import type { Database } from "./tables.ts";

const BOXES = [...VARIANTS[HOUSE_VARIANT].boxes.keys()];

/** A game as the gateway describes it. */
export interface GameStart {
  readonly id: string;
  readonly variant: VariantId;
  readonly mode: Mode;
  readonly startedAt: string;
}

export interface LuckyDie {
  readonly date: Day;
  readonly face: number;
  readonly box: string;
}

/** It is drawn when first asked for, and no day is asked for before it has begun. */
export async function luckyDieOn(db: Database, day: Day): Promise<LuckyDie> {
  const drawn = await db
    .selectFrom("luckyDice")
    .select(["day as date", "face", "box"])
    .where("day", "=", day)
    .executeTakeFirst();
  if (drawn) return drawn;
  await db
    .insertInto("luckyDice")
    .values({ day, face: 1 + randomInt(FACES.length), box: String(BOXES[randomInt(BOXES.length)]) })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return luckyDieOn(db, day);
}

export async function luckyDieFor(db: Database, game: Start & { variant: VariantId }) {
  return hasLuckyDie(game) ? luckyDieOn(db, dayOf(game.startedAt)) : null;
}

/** How many dice show the lucky face in the hand that filled its box, whatever the box scored. */
export function countLuckyDice(lucky: LuckyDie | null, hands: Record<string, string>): number {
  return lucky
    ? [...(hands[lucky.box] ?? "")].filter((die) => Number(die) === lucky.face).length
    : 0;
}
