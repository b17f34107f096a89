export type Move =
  /** `keep` holds positions, from 0. `call` is a box id. */
  | { readonly type: "roll"; readonly keep: readonly number[]; readonly call?: string | undefined }
  | { readonly type: "score"; readonly box: string }
  /** In a team, the keeper's choice for the next roll. */
  | { readonly type: "keep"; readonly keep: readonly number[] }
  | { readonly type: "forfeit" };

/** A move of the game itself, as against a team's conferring or a forfeit. */
export type Play = Extract<Move, { type: "roll" | "score" }>;

export function isPlay(move: Move): move is Play {
  return move.type === "roll" || move.type === "score";
}

export interface SeatMove {
  readonly seat: number;
  readonly move: Move;
}

/** Whether two moves mean the same, in whichever order they name the kept dice. */
export function sameMove(one: Move, other: Move): boolean {
  const meaning = (move: Move) =>
    JSON.stringify([
      move.type,
      "keep" in move ? move.keep.toSorted() : null,
      "call" in move ? move.call : null,
      "box" in move ? move.box : null,
    ]);
  return meaning(one) === meaning(other);
}
