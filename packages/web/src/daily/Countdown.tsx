import { useEffect, useState } from "react";
import { clockTime } from "../wording.ts";
import styles from "./Daily.module.css";
import type { Today } from "./today.ts";

export function Countdown({ today: { endsAt, closesAt } }: { today: Today }) {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 250);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.max(0, Math.floor((endsAt - now) / 1000));
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
  return (
    <p className={styles.countdown}>
      <b role="timer" aria-label="Time left">
        {parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":")}
      </b>
      <span>Ends {clockTime(closesAt)} your time</span>
    </p>
  );
}
