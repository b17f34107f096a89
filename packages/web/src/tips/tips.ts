import { type FillOrder, ROLLS_PER_TURN, type Variant } from "@tixy/rules";
import type { Turn } from "../play/turn.ts";

export interface Tip {
  /** What it explains, which the table marks meanwhile. */
  readonly about: "dice" | "columns" | "call" | "formula" | "bonus" | "awards";
  /** Two short lines on a phone. */
  readonly words: string;
  /** Each keeps to the first few turns, so one that is ignored gives way to the next. */
  matters(turn: Turn): boolean;
}

const deciding = ({ position, pick }: Turn) => position.rollsUsed > 0 && !position.called && !pick;
const inTurns = ({ position }: Turn, first: number, last: number) =>
  position.card.size + 1 >= first && position.card.size + 1 <= last;
const beforeRolling = (turn: Turn, first: number, last: number) =>
  turn.position.rollsUsed === 0 && inTurns(turn, first, last);

/** All that a variant has to teach, in order of precedence. A child gets pictures instead. */
export function tipsOf(variant: Variant): Tip[] {
  if (variant.forChildren) return [];
  const [down, free, up, call] = (["down", "free", "up", "call"] satisfies FillOrder[]).map(
    (order) => variant.columns.find((column) => column.order === order)?.name,
  );
  const derived = variant.sections.find(({ formula }) => formula);
  const rewarded = variant.sections.find(({ bonus }) => bonus);
  const tips: (Tip | false | "" | undefined)[] = [
    {
      about: "dice",
      words: "Tap the dice you like to keep them. The next roll throws only the others.",
      matters: (turn) =>
        deciding(turn) && turn.position.rollsUsed < ROLLS_PER_TURN && inTurns(turn, 1, 1),
    },
    down &&
      up && {
        about: "columns",
        words: `Pick a box. ${down} fills from the top, ${up} from the bottom, ${free} in any order.`,
        matters: (turn) => deciding(turn) && inTurns(turn, 1, 2),
      },
    call && {
      about: "call",
      words: `${call} is for a first roll: pick a box, roll on, and the turn must end there.`,
      matters: (turn) => deciding(turn) && turn.position.rollsUsed === 1 && inTurns(turn, 2, 4),
    },
    derived?.formula && {
      about: "formula",
      words: `${derived.name} pays ${derived.formula.text} in each column, once all of them are filled.`,
      matters: (turn) => {
        const row = turn.pick && !turn.call && variant.boxes.get(turn.pick)?.row;
        return row ? derived.rows.includes(row) && inTurns(turn, 1, 12) : beforeRolling(turn, 3, 4);
      },
    },
    rewarded?.bonus && {
      about: "bonus",
      words: `Reach ${rewarded.bonus.threshold} in the ${rewarded.name} section for a bonus of ${rewarded.bonus.points}.`,
      matters: (turn) => beforeRolling(turn, 2, 2),
    },
    variant.awards && {
      about: "awards",
      words: "What counts here is points. A row earns them by reaching its goal.",
      matters: (turn) => beforeRolling(turn, 2, 3),
    },
  ];
  return tips.flatMap((tip) => tip || []);
}

/** A team's prompts say whose move it is, and no tip may take their place. */
export function tipFor(turn: Turn, known: readonly string[]): Tip | undefined {
  if (turn.part !== "alone" || turn.resting || turn.forced) return undefined;
  return tipsOf(turn.variant).find((tip) => !known.includes(tip.about) && tip.matters(turn));
}
