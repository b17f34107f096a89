import styles from "./Pips.module.css";

/** The brass counter that stands for pips. */
export function Chip({ children }: { children: string }) {
  return <b className={styles.chip}>{children}</b>;
}
