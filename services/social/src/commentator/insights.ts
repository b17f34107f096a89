import type { EventData } from "@tixy/events";
import { extraBonusIn, options, playName, readMove, type Variant } from "@tixy/rules";
import { type Engine, engineFor, type ReviewedMove, review } from "@tixy/strategy";

// What the engine has to say of a turn. Every seat has scored it, so none of this can help with it.

type Turn = EventData<"turn.completed">;
type SeatTurn = Turn["seats"][number];

interface Projection {
  readonly seat: number;
  readonly total: number;
}

export type Insight = { readonly seat: number } & (
  | { readonly kind: "ON_COURSE"; readonly total: number; readonly others: readonly Projection[] }
  | { readonly kind: "SLIP"; readonly better: string; readonly worth: number }
  | { readonly kind: "SACRIFICE"; readonly play: string; readonly worth: number }
);

/** The shares of a game after which the totals are projected. */
const MILESTONES = [0.25, 0.5, 0.75];
/** A decision is notable if it is worth this many average turns, and a point at least. */
const NOTABLE_TURNS = 0.5;

function scored(variant: Variant, boxes: SeatTurn["card"], result: number) {
  const card = new Map(boxes);
  return { card, extraBonus: extraBonusIn(variant, card, result) };
}

function projection(engine: Engine, seats: readonly SeatTurn[]): Insight[] {
  const { variant } = engine;
  const filled = seats[0]?.card.length;
  if (!MILESTONES.some((share) => Math.round(share * variant.boxes.size) === filled)) return [];
  const [first, ...others] = seats
    .map(({ seat, card, total }) => ({
      seat,
      total: engine.expected(scored(variant, card, total)),
    }))
    .sort((one, other) => other.total - one.total)
    .map(({ seat, total }) => ({ seat, total: Math.round(total) }));
  return first ? [{ kind: "ON_COURSE", ...first, others }] : [];
}

/** What a best move gained by passing over more points, against the best way of taking the most. */
function gainedByRestraint(engine: Engine, { before, move, expected }: ReviewedMove): number {
  if (move.type !== "score") return 0;
  const offers = options(engine.variant, before);
  const most = Math.max(...offers.map(({ points }) => points));
  const richest = offers.filter(({ points }) => points === most).map(({ box }) => box);
  const greedy = engine
    .advise(before)
    .find(({ move }) => "box" in move && richest.includes(move.box));
  return expected - (greedy?.expected ?? expected);
}

/** The turn's one weightiest decision, if it is notable. */
function decision(engine: Engine, seats: readonly SeatTurn[]): Insight[] {
  const { variant, par } = engine;
  const judged = seats.flatMap(({ seat, card, totalBefore, moves }) => {
    const record = moves.map(({ word, dice }) => ({ move: readMove(word).move, dice }));
    const from = scored(variant, card.slice(0, -1), totalBefore);
    return review(engine, record, from).moves.map((made) => {
      const name = playName(variant, made.before.dice, made.better ?? made.move);
      return made.better
        ? ({ kind: "SLIP", seat, better: name, worth: made.cost } as const)
        : ({
            kind: "SACRIFICE",
            seat,
            play: name,
            worth: gainedByRestraint(engine, made),
          } as const);
    });
  });
  const notable = Math.max(1, (NOTABLE_TURNS * par) / variant.boxes.size);
  return judged
    .filter(({ worth }) => worth >= notable)
    .sort((one, other) => other.worth - one.worth)
    .slice(0, 1)
    .map((insight) => ({ ...insight, worth: Math.round(insight.worth) }));
}

export function insightsOf({ variant, seats }: Turn) {
  const engine = engineFor(variant);
  return { decision: decision(engine, seats), projection: projection(engine, seats) };
}
