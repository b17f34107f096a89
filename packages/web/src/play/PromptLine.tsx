import { type ReactNode, useEffect, useRef } from "react";
import { tell } from "../news/news.ts";
import { TipSlip } from "../tips/TipSlip.tsx";
import type { useTip } from "../tips/use-tip.ts";
import styles from "./PromptLine.module.css";
import { promptFor } from "./prompt.ts";
import type { Turn } from "./turn.ts";

interface Props {
  turn: Turn;
  objection: string | null;
  /** Stands in for the prompt. */
  waiting: string | undefined;
  /** Takes the prompt's place on screen. A screen reader hears both. */
  tip: ReturnType<typeof useTip>;
  onDrop(): void;
  children: ReactNode;
}

export function PromptLine({ turn, objection, waiting, tip, onDrop, children }: Props) {
  const line = useRef<HTMLDivElement>(null);
  const words = objection ?? waiting ?? promptFor(turn);
  useEffect(() => {
    // Behind a dialog this line is silent.
    if (document.querySelector("dialog[open]")) tell({ words });
  }, [words]);
  /** For a button that goes when it is pressed, and would take the focus with it. */
  const leaving = (action: () => void) => () => {
    line.current?.focus({ preventScroll: true });
    action();
  };
  return (
    <div ref={line} className={styles.line} tabIndex={-1}>
      <p className={tip && "spoken"} role="status" aria-label="What to do">
        <span key={objection} className={objection ? styles.objection : undefined}>
          {words}
        </span>
      </p>
      {tip && <TipSlip key={tip.about} tip={tip} onDismiss={leaving(tip.dismiss)} />}
      {turn.pick && !tip && (
        <button
          type="button"
          className={styles.drop}
          aria-label="Drop the pick"
          onClick={leaving(onDrop)}
        >
          Drop
        </button>
      )}
      {children}
    </div>
  );
}
