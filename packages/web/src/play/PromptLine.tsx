import styles from "./PromptLine.module.css";
import { promptFor } from "./prompt.ts";
import type { Turn } from "./turn.ts";

interface Props {
  turn: Turn;
  objection: string | null;
  onDrop(): void;
}

export function PromptLine({ turn, objection, onDrop }: Props) {
  return (
    <div className={styles.line}>
      <p role="status" aria-label="What to do">
        <span key={objection} className={objection ? styles.objection : undefined}>
          {objection ?? promptFor(turn)}
        </span>
      </p>
      {turn.pick && (
        <button type="button" className={styles.drop} aria-label="Drop the pick" onClick={onDrop}>
          Drop
        </button>
      )}
    </div>
  );
}
