import { writeMove } from "@tixy/rules";
import { batched } from "@tixy/service-kit";
import { sql } from "kysely";
import type { Game } from "./game.ts";
import type { Database } from "./tables.ts";

/** A write on a connection that has died silently may never end, so the next waits only so long. */
const WRITES = { most: 500, patienceMs: 1000 };

export interface Step {
  readonly before: Game;
  readonly after: Game;
}

/** Tells for each step whether it was written: only if its game is still as it was `before`. */
async function append(db: Database, steps: readonly Step[], held: "wait" | "skip") {
  const written = steps.map(({ before, after }, index) => ({
    index,
    id: before.id,
    before: before.version,
    after: after.version,
    words: after.moves
      .slice(before.moves.length)
      .map((move) => `${writeMove(move)} `)
      .join(""),
  }));
  const { rows } = await sql<{ index: number }>`
    select * from append_moves(${JSON.stringify(written)}, ${held === "skip"}) as index
  `.execute(db);
  const done = new Set(rows.map(({ index }) => index));
  return steps.map((_, index) => done.has(index));
}

export async function appendMoves(db: Database, step: Step): Promise<boolean> {
  return (await append(db, [step], "wait")).includes(true);
}

/**
 * Like `appendMoves`, but the steps that come while one write is under way share the next, and its
 * commit. A game whose row another transaction holds waits alone, so that it holds up no other.
 */
export function appendingTogether(db: Database): (step: Step) => Promise<boolean> {
  const together = batched((steps: readonly Step[]) => append(db, steps, "skip"), WRITES);
  return async (step) => (await together(step)) || appendMoves(db, step);
}
