import { Chip } from "./Chip.tsx";
import { WAYS_TO_EARN } from "./causes.ts";
import styles from "./Pips.module.css";

export function WaysToEarn() {
  return (
    <ul className={styles.ways}>
      {WAYS_TO_EARN.map(({ pips, how }) => (
        <li key={how}>
          <Chip>{pips === 0.5 ? "½" : String(pips)}</Chip> {how}
        </li>
      ))}
    </ul>
  );
}
