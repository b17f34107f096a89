import { SIZES } from "@tixy/service-kit";
import { getNamedType } from "graphql";
import type { ComplexityEstimatorArgs } from "graphql-query-complexity";

/** How long the lists without a size argument get. */
const LENGTHS: Readonly<Record<string, number>> = {
  "Game.moves": 200,
  "Game.seats": 4,
  "Me.contacts": SIZES.contacts,
  "Table.members": 4,
  "Table.invited": 3,
  "Table.online": 4,
  "Table.silenced": 4,
  "Table.holdUps": 3,
  "Query.hint": 400,
  "Review.moves": 200,
  "Seat.filled": 48,
  "Seat.options": 48,
  "BoardPage.aroundMe": 2 * SIZES.neighbours + 1,
};

/** What it takes to make one, in fields: a game is replayed, statistics are added up, and so on. */
const WORK: Readonly<Record<string, number>> = {
  Game: 200,
  Statistics: 500,
  Review: 20_000,
  Advice: 10,
};

/** The arguments that a cost depends on: the sizes, and the condition of `@skip` and `@include`. */
export const COSTLY_ARGUMENTS = ["first", "last", "if"];

/** About how many values a field's answer can hold. */
export function costOf({ type, field, args, childComplexity }: ComplexityEstimatorArgs): number {
  const asked = args.first ?? args.last ?? LENGTHS[`${type.name}.${field.name}`] ?? 1;
  // A size out of range is for its service to refuse, by name.
  const length = Math.max(1, Math.min(asked, SIZES.scoresOverTime));
  return 1 + length * (childComplexity + (WORK[getNamedType(field.type).name] ?? 0));
}
