import { z } from "zod";
import { badInput } from "./errors.ts";
import { SIZES } from "./limits.ts";

export interface PageArguments {
  readonly first: number;
  readonly after?: string | null | undefined;
}

export interface Page<Node> {
  readonly nodes: Node[];
  readonly pageInfo: { readonly hasNextPage: boolean; readonly endCursor: string | null };
}

/** Checks a request for a page, and gives the place in the list that its cursor names. */
export function readPlace<Place>(
  { first, after }: PageArguments,
  shape: z.ZodType<Place>,
): Place | undefined {
  readCount("first", first, SIZES.page);
  if (after === null || after === undefined) return undefined;
  try {
    return shape.parse(JSON.parse(Buffer.from(after, "base64url").toString()));
  } catch {
    throw badInput("after", "That is not a cursor of this list. Pass a page's endCursor.");
  }
}

/** `rows` were read with a limit of `first + 1`: the spare one shows that another page follows. */
export function toPage<Node>(
  rows: readonly Node[],
  first: number,
  placeOf: (node: Node) => unknown,
): Page<Node> {
  const nodes = rows.slice(0, first);
  const last = nodes.at(-1);
  const endCursor = last ? Buffer.from(JSON.stringify(placeOf(last))).toString("base64url") : null;
  return { nodes, pageInfo: { hasNextPage: rows.length > first, endCursor } };
}

/** Checks an argument that says how many of something to give. */
export function readCount(field: string, count: number, most: number): number {
  if (count < 0 || count > most) throw badInput(field, `\`${field}\` must be from 0 to ${most}.`);
  return count;
}

/** The place of a row in a list that is ordered by a time and then by an id. */
export const timeAndId = z.tuple([
  z.iso.datetime({ precision: 3 }).refine((time) => time >= "1970"),
  z.uuid(),
]);

/** The place of a row in a list that is ordered by a bigint. */
export const serial = z.string().regex(/^\d{1,18}$/);
