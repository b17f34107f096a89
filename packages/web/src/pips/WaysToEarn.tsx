import { Chip } from "./Chip.tsx";
import { WAYS_TO_EARN } from "./causes.ts";
import styles from "./Pips.module.css";

export function WaysToEarn() {
  return (
    <ul className={styles.ways}>
      {Object.values(WAYS_TO_EARN).map(({ worth, how }) => (
        <li key={how}>
          <Chip>{worth}</Chip> {how}
        </li>
      ))}
    </ul>
  );
}
