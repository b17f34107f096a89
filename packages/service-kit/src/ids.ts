import { createHash } from "node:crypto";
import { z } from "zod";
import { badInput } from "./errors.ts";
import { SIZES } from "./limits.ts";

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

export function checkRequestId(requestId: string | null | undefined): void {
  if (!requestId || requestId.length <= SIZES.requestId) return;
  throw badInput("requestId", `A requestId has at most ${SIZES.requestId} characters.`);
}

/** The id by which the graph knows a seat. */
export function seatId(gameId: string, seat: number): string {
  return `${gameId}:${seat}`;
}
