import type { HonourFragment } from "../generated/api.ts";
import { monthName, shortDate } from "../wording.ts";
import { BADGE_KINDS, BADGES } from "./badges.ts";
import { Medal } from "./Medal.tsx";
import styles from "./Pips.module.css";

function whenWon({ month, earnedAt }: HonourFragment): string {
  if (month) return monthName(`${month}-01`);
  return shortDate(earnedAt);
}

/** Every badge there is, with those yet to be won in outline. */
export function BadgeShelf({ badges }: { badges: readonly HonourFragment[] }) {
  return (
    <ul className={styles.shelf} aria-label="Badges">
      {BADGE_KINDS.map((kind) => {
        const won = badges.filter((badge) => badge.kind === kind);
        return (
          <li key={kind}>
            <Medal kind={kind} earned={won.length > 0} />
            <b>
              {BADGES[kind].name}
              {won.length > 1 && ` ×${won.length}`}
            </b>
            <small>
              <span className="spoken">{won.length > 0 ? "Won: " : "Not won yet: "}</span>
              {won.map(whenWon).join(", ") || BADGES[kind].how}
            </small>
          </li>
        );
      })}
    </ul>
  );
}
