import { BOARD_KINDS, PERIODS, VARIANT_IDS } from "@tixy/rules";
import { badInput, day, SIZES } from "@tixy/service-kit";
import { z } from "zod";

/** FREE_PLAY is free-play in an address. */
const slugOf = (id: string) => id.toLowerCase().replaceAll("_", "-");

/** Takes any case and either dash, and gives the id. */
function oneOf<Id extends string>(ids: readonly Id[], description: string) {
  return z
    .string()
    .transform((text) => text.trim().toUpperCase().replaceAll("-", "_"))
    .pipe(z.enum(ids, `must be one of ${ids.map(slugOf).join(", ")}`))
    .meta({ description, enum: ids.map(slugOf) });
}

const pageSize = `must be a whole number from 1 to ${SIZES.page}`;

export const boardPath = z.object({ kind: oneOf(BOARD_KINDS, "Which board.") });

export const boardQuery = z.strictObject({
  variant: oneOf(VARIANT_IDS, "Only free-play has others than tixy, the default.").optional(),
  period: oneOf(
    PERIODS,
    "All-time by default. tixy-boards and pips have month and all-time; daily ignores it.",
  ).optional(),
  on: day
    .meta({ description: "Any UTC day in the period. Today by default.", format: "date" })
    .optional(),
  limit: z.coerce
    .number(pageSize)
    .int(pageSize)
    .min(1, pageSize)
    .max(SIZES.page, pageSize)
    .describe("How many entries a page holds. 10 by default.")
    .optional(),
  cursor: z.string().trim().describe("The nextCursor of the page before.").optional(),
  format: oneOf(["JSON", "CSV"], "JSON by default, unless Accept is text/csv.").optional(),
});

export const boardEntry = z.object({
  rank: z.int().describe("From 1. Only equal pips share a rank."),
  player: z.object({ id: z.uuid(), name: z.string() }),
  score: z.number().describe("A game's total, or pips."),
  tixys: z.int().nullable(),
  diceRolled: z.int().nullable(),
  finishedAt: z.iso.datetime().nullable(),
  gameId: z.uuid().nullable().describe("Null for pips, a Friends Game and an open Daily."),
});

export const boardAnswer = z.object({
  totalCount: z.int().describe("How many players the whole board holds."),
  entries: z.array(boardEntry),
  nextCursor: z.string().nullable().describe("Null on the last page."),
});

/** A blank parameter counts as left out. An unknown one is refused, since it may be a misspelling. */
export function readParameters<Shape extends z.ZodObject>(shape: Shape, given: unknown) {
  const filled = Object.entries(given as object).filter(([, value]) => value !== "");
  const result = shape.safeParse(Object.fromEntries(filled));
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  if (issue?.code === "unrecognized_keys") {
    const known = Object.keys(shape.shape).join(", ");
    throw badInput(String(issue.keys[0]), `There is no such parameter. Use ${known}.`);
  }
  const field = String(issue?.path[0]);
  const problem = Array.isArray(Object(given)[field]) ? "must be given once" : issue?.message;
  throw badInput(field, `\`${field}\` ${problem}.`);
}
