import type { Variant } from "@tixy/rules";
import { Figures } from "../design/Figures.tsx";
import paper from "../design/paper.module.css";
import type { ReviewedFragment } from "../generated/api.ts";
import { roundedFor, worthIn } from "../hints/advice.ts";
import { figure, inTenths, resultLabel } from "../wording.ts";
import styles from "./Review.module.css";

function verdictOf(luck: number, mistakes: number): string {
  if (mistakes === 0) return "The engine would not have changed a move.";
  if (luck >= mistakes) return "The dice gave you more than your choices cost.";
  if (luck >= 0) return "The dice were with you, and your choices cost more than they gave.";
  if (-luck > mistakes) return "The dice cost you more than your choices did.";
  return "The dice were against you, but your choices cost more.";
}

/** Where a result came from. */
export function Account({ variant, review }: { variant: Variant; review: ReviewedFragment }) {
  const par = roundedFor(variant, review.par);
  const mistakes = roundedFor(variant, review.mistakes);
  // Luck takes the rounding, so that the column adds up as it is written.
  const luck = roundedFor(variant, review.total - par + mistakes);
  const lines = [
    ["Par", "what the engine expects of a new game", worthIn(variant, par), 0],
    ["Luck", "what the dice gave or took", `${luck > 0 ? "+" : ""}${worthIn(variant, luck)}`, luck],
    ["Mistakes", "what your choices gave away", worthIn(variant, -mistakes), -mistakes],
  ] as const;
  return (
    <section className={paper.card} aria-label="Luck and choice">
      <Figures headline figures={{ Accuracy: `${figure(inTenths(review.accuracy))}%` }} />
      <p className={styles.verdict}>{verdictOf(luck, mistakes)}</p>
      <dl className={styles.sum}>
        {lines.map(([name, meaning, written, change]) => (
          <div key={name}>
            <dt>
              {name} <small>{meaning}</small>
            </dt>
            <dd data-sign={Math.sign(change)}>{written}</dd>
          </div>
        ))}
        <div>
          <dt>{resultLabel(variant)}</dt>
          <dd>{figure(review.total)}</dd>
        </div>
      </dl>
      <p className={paper.aside}>
        Accuracy is the share of par that your choices kept.{" "}
        {review.exact
          ? `These values are exact: the engine has solved ${variant.name}.`
          : `These values are estimates, from an engine that has learned ${variant.name} rather than solved it. Its error counts as luck, and a very small mistake may be none.`}
      </p>
    </section>
  );
}
