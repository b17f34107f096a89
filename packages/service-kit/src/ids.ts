import { createHash } from "node:crypto";
import { z } from "zod";

const uuid = z.string().trim().toLowerCase().pipe(z.uuid());

/** An id as a client sent it, in its stored form; undefined if nothing can have that id. */
export function readId(text: string): string | undefined {
  return uuid.safeParse(text).data;
}

/** A version 8 UUID that is always the same for the same parts, so that a retry finds its row. */
export function derivedId(...parts: readonly string[]): string {
  const hex = createHash("sha256").update(JSON.stringify(parts)).digest("hex");
  return hex.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, "$1-$2-8$3-8$4-$5");
}
