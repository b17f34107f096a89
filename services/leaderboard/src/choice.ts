import {
  BOARDS,
  type BoardKind,
  boardId,
  type Day,
  type Period,
  type VariantId,
} from "@tixy/rules";
import { badInput } from "@tixy/service-kit";

interface Choice {
  readonly kind: BoardKind;
  readonly variant: VariantId;
  readonly period: Period;
  readonly on: Day;
}

/** The id of the board that a client asks for. A kind with one period needs none named. */
export function chooseBoard({ kind, variant, period, on }: Choice): string {
  const { name, variants, periods } = BOARDS[kind];
  const chosen = periods.length === 1 ? periods[0] : periods.find((known) => known === period);
  if (!chosen) throw badInput("period", `The periods of ${name} are ${periods.join(" and ")}.`);
  if (!variants.includes(variant)) throw badInput("variant", `${name} is for ${variants} only.`);
  return boardId(kind, variant, chosen, on);
}
