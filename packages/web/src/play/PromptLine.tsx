import type { ReactNode } from "react";
import styles from "./PromptLine.module.css";
import { promptFor } from "./prompt.ts";
import type { Turn } from "./turn.ts";

interface Props {
  turn: Turn;
  objection: string | null;
  /** Stands in for the prompt. */
  waiting: string | undefined;
  onDrop(): void;
  children: ReactNode;
}

export function PromptLine({ turn, objection, waiting, onDrop, children }: Props) {
  return (
    <div className={styles.line}>
      <p role="status" aria-label="What to do">
        <span key={objection} className={objection ? styles.objection : undefined}>
          {objection ?? waiting ?? promptFor(turn)}
        </span>
      </p>
      {turn.pick && (
        <button type="button" className={styles.drop} aria-label="Drop the pick" onClick={onDrop}>
          Drop
        </button>
      )}
      {children}
    </div>
  );
}
