import { useEffect } from "react";
import styles from "./Celebration.module.css";

const SHOWN_MS = 2400;
const COLOURS = ["var(--brass)", "#d2452f", "var(--ivory)", "#7dd8ac"];

const PIECES = 72;

const CONFETTI = Array.from({ length: PIECES }, (_, index) => ({
  "--angle": `${index / PIECES}turn`,
  "--reach": `${14 + Math.random() * 28}vmax`,
  background: COLOURS[index % COLOURS.length],
}));

/** Play goes on underneath. A screen reader hears of it with the roll. */
export function Celebration({ word, onEnd }: { word?: string; onEnd(): void }) {
  useEffect(() => {
    const timer = setTimeout(onEnd, SHOWN_MS);
    return () => clearTimeout(timer);
  }, [onEnd]);

  return (
    <div className={styles.celebration} style={{ "--shown": `${SHOWN_MS}ms` }} aria-hidden="true">
      {CONFETTI.map((piece) => (
        <i key={piece["--angle"]} style={piece} />
      ))}
      {word && <b>{word}!</b>}
    </div>
  );
}
