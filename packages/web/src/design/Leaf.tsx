import type { Day } from "@tixy/rules";
import { dayName } from "../wording.ts";
import styles from "./Leaf.module.css";

/** A leaf of a tear-off calendar. The date is always written beside it too. */
export function Leaf({ day }: { day: Day }) {
  return (
    <span className={styles.leaf} aria-hidden="true">
      <small>{dayName(day, { month: "short" })}</small>
      <b>{dayName(day, { day: "numeric" })}</b>
    </span>
  );
}
