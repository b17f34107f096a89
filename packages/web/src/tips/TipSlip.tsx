import { Icon } from "../design/Icon.tsx";
import styles from "./TipSlip.module.css";
import type { Tip } from "./tips.ts";

/** Lies in the room of the prompt, so it covers nothing and moves nothing. */
export function TipSlip({ tip, onDismiss }: { tip: Tip; onDismiss(): void }) {
  return (
    <div className={styles.slip} role="note" aria-label="Tip">
      <Icon name="bulb" />
      <p>{tip.words}</p>
      <button type="button" onClick={onDismiss}>
        Got it
      </button>
    </div>
  );
}
