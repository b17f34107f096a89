import type { EventData } from "@tixy/events";
import { type Card, sectionTally, VARIANTS, type Variant } from "@tixy/rules";
import { type Insight, insightsOf } from "./insights.ts";

type Turn = EventData<"turn.completed">;
type SeatTurn = Turn["seats"][number];

/** Something worth saying about a seat, which is given by its index. */
export type Fact = Insight | News;

type News = { readonly seat: number } & (
  | { readonly kind: "WON"; readonly total: number; readonly margin: number }
  | { readonly kind: "WON_ON_TIE_BREAK" | "FINISHED_ALONE"; readonly total: number }
  | { readonly kind: "TOOK_LEAD"; readonly total: number; readonly margin: number }
  | { readonly kind: "ALL_ALIKE"; readonly name: string }
  | { readonly kind: "BONUS_WON"; readonly where: string; readonly points: number }
  | { readonly kind: "BONUS_MISSED"; readonly where: string; readonly short: number }
  | { readonly kind: "CALL_MADE"; readonly box: string; readonly points: number }
  | { readonly kind: "CALL_FAILED"; readonly box: string }
);

function standing({ variant, turn, seats }: Turn): Fact[] {
  const [first, second] = seats;
  if (!first) return [];
  const { seat, total } = first;
  const margin = total - (second?.total ?? total);
  if (turn === VARIANTS[variant].boxes.size) {
    if (!second) return [{ kind: "FINISHED_ALONE", seat, total }];
    return [
      margin > 0 ? { kind: "WON", seat, total, margin } : { kind: "WON_ON_TIE_BREAK", seat, total },
    ];
  }
  const wasBehind = seats.some((other) => other.totalBefore > first.totalBefore);
  return wasBehind && margin > 0 ? [{ kind: "TOOK_LEAD", seat, total, margin }] : [];
}

function ofSeat(variant: Variant, { seat, card, called, allAlike }: SeatTurn): Fact[] {
  const [boxId = "", points = 0] = card.at(-1) ?? [];
  const box = variant.boxes.get(boxId);
  if (!box) return [];
  const facts: Fact[] = allAlike ? [{ kind: "ALL_ALIKE", seat, name: variant.allAlikeName }] : [];

  const section = variant.sections.find(({ rows }) => rows.includes(box.row));
  if (section?.bonus) {
    const tally = (filled: Card) => sectionTally(variant, filled, box.column, section);
    const [before, after] = [tally(new Map(card.slice(0, -1))), tally(new Map(card))];
    const where =
      variant.columns.length > 1 ? `the ${box.column.name} column's bonus` : "the bonus";
    if (after.bonus > before.bonus)
      facts.push({ kind: "BONUS_WON", seat, where, points: after.bonus });
    if (after.complete && !after.bonus) {
      facts.push({ kind: "BONUS_MISSED", seat, where, short: section.bonus.threshold - after.sum });
    }
  }
  if (called && !section?.formula) {
    const call = { seat, box: box.row.name };
    facts.push(
      points > 0 ? { kind: "CALL_MADE", ...call, points } : { kind: "CALL_FAILED", ...call },
    );
  }
  return facts;
}

/** What mattered in a turn: the seats' own news first, and then what it did to the standings. */
export function factsOf(turn: Turn): Fact[] {
  const variant = VARIANTS[turn.variant];
  const news = turn.seats.flatMap((seat) => ofSeat(variant, seat));
  const { decision, projection } = insightsOf(turn);
  return [...news, ...decision, ...standing(turn), ...projection];
}
