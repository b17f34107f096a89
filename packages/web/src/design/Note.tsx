import type { ReactNode } from "react";
import styles from "./Note.module.css";

/** A line of news on a card, beside a picture. A screen reader hears when it changes. */
export function Note({ picture, children }: { picture: ReactNode; children: ReactNode }) {
  return (
    <div className={styles.note}>
      <span className={styles.picture}>{picture}</span>
      <p role="status">{children}</p>
    </div>
  );
}
