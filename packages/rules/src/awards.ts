import type { Award, Card, Progress, Variant } from "./variant.ts";

export interface AwardTally extends Omit<Award, "progress">, Progress {
  /** What it adds to the result so far. */
  readonly points: number;
  /** Whether all its boxes are filled, so that it can no longer change. */
  readonly complete: boolean;
  /** Whether it stands at a penalty that the open boxes may yet avert, so that it counts as 0. */
  readonly pending: boolean;
}

/**
 * Where the result comes from, in a variant that is played for points; empty in any other. Points
 * count as soon as they are earned and a penalty only once it is final, so a game starts from 0.
 */
export function awardTallies(variant: Variant, card: Card): AwardTally[] {
  return (variant.awards ?? []).map(({ progress, ...award }) => {
    const boxes = [...variant.boxes.values()].filter(
      ({ row }) => award.rowId === undefined || row.id === award.rowId,
    );
    const filled = boxes.flatMap(({ id }) => card.get(id) ?? []);
    const { points, ...standing } = progress(filled);
    const complete = filled.length === boxes.length;
    const pending = points < 0 && !complete;
    return { ...award, ...standing, points: pending ? 0 : points, complete, pending };
  });
}
