import { useEffect } from "react";
import { useStore } from "../store.ts";
import styles from "./Announcer.module.css";
import { told } from "./news.ts";

/** Each line is added rather than swapped in, so none cuts off another, and a repeat is read too. */
export function Announcer() {
  useEffect(() => () => told.set([]), []);
  return (
    <div
      className={`spoken ${styles.announcer}`}
      role="status"
      aria-atomic="false"
      aria-label="What happened"
    >
      {useStore(told).map(({ id, words }) => (
        <p key={id}>{words}</p>
      ))}
    </div>
  );
}
