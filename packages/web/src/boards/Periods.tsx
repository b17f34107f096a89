import { Link } from "@tanstack/react-router";
import { type Day, dayOf, firstDayOf, type Period } from "@tixy/rules";
import { useToday } from "../daily/today.ts";
import button from "../design/button.module.css";
import { Icon } from "../design/Icon.tsx";
import { dayName, monthName } from "../wording.ts";
import styles from "./Board.module.css";
import { type BoardChoice, periodAfter, periodBefore } from "./choice.ts";

export function periodName(period: Period, day: Day): string {
  if (period === "MONTH") return monthName(day);
  return period === "WEEK" ? `Week of ${dayName(firstDayOf(period, day))}` : dayName(day);
}

/** Names the board's day, week or month, and leads to those beside it. */
export function Periods({ choice }: { choice: BoardChoice }) {
  const today = useToday().today?.date ?? dayOf(new Date());
  const { period, on = today } = choice;
  const after = periodAfter(period, on);
  const link = { to: "/boards", className: button.icon, resetScroll: false } as const;
  return (
    <nav className={styles.periods} aria-label="Earlier and later">
      <Link {...link} search={{ ...choice, on: periodBefore(period, on) }} aria-label="Earlier">
        <Icon name="back" />
      </Link>
      <h2>{periodName(period, on)}</h2>
      {after <= today && (
        <Link {...link} search={{ ...choice, on: after }} aria-label="Later">
          <Icon name="forward" />
        </Link>
      )}
    </nav>
  );
}
