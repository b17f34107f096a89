import type { Face, Hand } from "@tixy/rules";
import { BRIGHT } from "./colours.ts";
import styles from "./FlatDie.module.css";
import { pipsOf } from "./pips.ts";

/** A drawing of one face, as large as the text around it. */
export function FlatDie({ face, bright }: { face: Face; bright?: boolean | undefined }) {
  return (
    <svg className={styles.die} viewBox="0 0 100 100" aria-hidden="true">
      <rect
        x="2"
        y="2"
        width="96"
        height="96"
        rx="22"
        style={bright ? { fill: BRIGHT[face] } : undefined}
      />
      {pipsOf(face).map(({ place, x, y }) => (
        <circle key={place} cx={x} cy={y} r="9.5" />
      ))}
    </svg>
  );
}

export function FlatHand({ hand }: { hand: Hand }) {
  return (
    <span className={styles.hand} role="img" aria-label={hand.join(", ")}>
      {[...hand.entries()].map(([at, face]) => (
        <FlatDie key={at} face={face} />
      ))}
    </span>
  );
}
