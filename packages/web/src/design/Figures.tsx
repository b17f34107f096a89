import type { ReactNode } from "react";
import styles from "./Figures.module.css";

interface Props {
  /** By label. */
  figures: Record<string, ReactNode>;
  /** Whether the first is the one that the page is about. */
  headline?: boolean;
}

export function Figures({ figures, headline = false }: Props) {
  return (
    <dl className={styles.figures} data-headline={headline}>
      {Object.entries(figures).map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
