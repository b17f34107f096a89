import {
  type Bonus,
  type Card,
  type Section,
  type SectionTally,
  sectionTally,
  type Variant,
} from "@tixy/rules";
import { figure } from "../wording.ts";
import styles from "./SectionSums.module.css";

/** Fills a cell, with a bar along its foot. */
export function Towards({ reached, goal }: { reached: number; goal: number }) {
  return (
    <>
      {figure(reached)}
      <small>/{goal}</small>
      <span className={styles.progress} style={{ "--part": Math.min(reached / goal, 1) }} />
    </>
  );
}

function Sum({ tally, bonus }: { tally: SectionTally; bonus: Bonus | undefined }) {
  if (tally.pending) return <small>pending</small>;
  if (!bonus) return figure(tally.total);
  if (tally.bonus > 0) {
    return (
      <>
        {figure(tally.total - tally.bonus)}
        <small className={styles.earned}>
          +{tally.bonus}
          <span className="spoken"> bonus</span>
        </small>
      </>
    );
  }
  if (tally.complete) return figure(tally.total);
  return <Towards reached={tally.sum} goal={bonus.threshold} />;
}

interface Props {
  variant: Variant;
  card: Card;
  section: Section;
}

export function SectionSums({ variant, card, section }: Props) {
  const { name, bonus, formula } = section;
  return (
    <tr className={styles.sums} data-sum={formula ? "formula" : bonus && "bonus"}>
      <th scope="row">
        <span className={formula && styles.givesWay}>{name} </span>
        {formula && <small>{formula.text}</small>}
        {bonus && (
          <small>
            +{bonus.points} at {bonus.threshold}
          </small>
        )}
      </th>
      {variant.columns.map((column) => (
        <td key={column.id}>
          <Sum tally={sectionTally(variant, card, column, section)} bonus={bonus} />
        </td>
      ))}
    </tr>
  );
}

/** What the jokers and their like have earned outside any box. */
export function ExtraSum({ variant, earned }: { variant: Variant; earned: number }) {
  if (!variant.extraBonus) return null;
  return (
    <tbody>
      <tr className={styles.sums}>
        <th scope="row" title={variant.extraBonus.rule}>
          {variant.extraBonus.name}
        </th>
        <td colSpan={variant.columns.length}>
          {earned > 0 ? <b className={styles.earned}>+{figure(earned)}</b> : 0}
        </td>
      </tr>
    </tbody>
  );
}
