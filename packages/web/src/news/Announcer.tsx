import { useState } from "react";
import { useStore } from "../store.ts";
import styles from "./Announcer.module.css";
import { told } from "./news.ts";

/** Each line is added rather than swapped in, so none cuts off another, and a repeat is read too. */
export function Announcer() {
  const [toldBefore] = useState(told.get);
  const lines = useStore(told).filter((line) => !toldBefore.includes(line));
  return (
    <div
      className={`spoken ${styles.announcer}`}
      role="status"
      aria-atomic="false"
      aria-label="What happened"
    >
      {lines.map(({ id, words }) => (
        <p key={id}>{words}</p>
      ))}
    </div>
  );
}
