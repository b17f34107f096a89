import type { SeatMove } from "./move.ts";

const WORD = /^(\d)([rskf])(\d*)(?::(\S+))?$/;

/**
 * A legal move as one word, the form in which games are stored: the seat, a letter, the kept
 * positions and the box. `0r`, `0r013:call.ones`, `0s:call.ones`, `1k24`, `1f`.
 */
export function writeMove({ seat, move }: SeatMove): string {
  switch (move.type) {
    case "roll":
      return `${seat}r${move.keep.toSorted().join("")}${move.call ? `:${move.call}` : ""}`;
    case "score":
      return `${seat}s:${move.box}`;
    case "keep":
      return `${seat}k${move.keep.toSorted().join("")}`;
    case "forfeit":
      return `${seat}f`;
  }
}

export function readMove(word: string): SeatMove {
  const [, digit, letter, positions = "", box] = WORD.exec(word) ?? [];
  const seat = Number(digit);
  const keep = [...positions].map(Number);
  if (letter === "r") return { seat, move: { type: "roll", keep, call: box } };
  if (letter === "s" && box) return { seat, move: { type: "score", box } };
  if (letter === "k") return { seat, move: { type: "keep", keep } };
  if (letter === "f") return { seat, move: { type: "forfeit" } };
  throw new Error(`Not a move: ${word}`);
}
