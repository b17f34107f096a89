import type { BadgeKind } from "../generated/api.ts";
import { BADGES } from "./badges.ts";
import styles from "./Medal.module.css";

const EMBLEMS: Partial<Record<BadgeKind, string>> = {
  MONTHLY_POINTS_LEADER: "M21 37l-2-15 7.5 6L32 18l5.5 10 7.5-6-2 15ZM22 42h20",
  RE_PLAY_WINNER: "M21 27a12 12 0 1 1 0 9M20 19v8h8M30 27l6 4.5-6 4.5Z",
};

/** A badge, drawn as a rosette. Its name is always written beside it. */
export function Medal({ kind, earned = true }: { kind: BadgeKind; earned?: boolean }) {
  const { metal, ribbon, pips } = BADGES[kind];
  return (
    <svg
      className={styles.medal}
      viewBox="0 0 64 80"
      aria-hidden="true"
      data-earned={earned}
      style={earned ? { "--metal": metal, "--ribbon": ribbon } : undefined}
    >
      <path className={styles.ribbon} d="M18 46 9 73l11-3 7 9 5-19 5 19 7-9 11 3-9-27Z" />
      <circle className={styles.frill} cx="32" cy="31" r="25.5" pathLength="18" />
      <circle className={styles.face} cx="32" cy="31" r="23" />
      <circle className={styles.shine} cx="32" cy="31" r="20" />
      {pips ? (
        <>
          <text x="32" y="35">
            {pips}
          </text>
          <path className={styles.emblem} d="M26 41h.1M32 42h.1M38 41h.1M32 19h.1" />
        </>
      ) : (
        <path className={styles.emblem} d={EMBLEMS[kind]} />
      )}
    </svg>
  );
}
