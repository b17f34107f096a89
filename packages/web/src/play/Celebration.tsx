import { useEffect } from "react";
import styles from "./Celebration.module.css";

const SHOWN_MS = 2400;
const COLOURS = ["var(--brass)", "#d2452f", "var(--ivory)", "#7dd8ac"];

// The golden angle spreads them evenly, without a visible pattern.
const CONFETTI = Array.from({ length: 56 }, (_, index) => ({
  "--angle": `${index * 137.5}deg`,
  "--reach": `${24 + ((index * 29) % 34)}vmin`,
  background: COLOURS[index % COLOURS.length],
}));

/** Play goes on underneath. A screen reader hears of it with the roll. */
export function Celebration({ word, onEnd }: { word: string; onEnd(): void }) {
  useEffect(() => {
    const timer = setTimeout(onEnd, SHOWN_MS);
    return () => clearTimeout(timer);
  }, [onEnd]);

  return (
    <div className={styles.celebration} style={{ "--shown": `${SHOWN_MS}ms` }} aria-hidden="true">
      {CONFETTI.map((piece) => (
        <i key={piece["--angle"]} style={piece} />
      ))}
      <b>{word}!</b>
    </div>
  );
}
