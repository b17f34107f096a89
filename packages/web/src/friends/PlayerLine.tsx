import type { ReactNode } from "react";
import { Counter } from "../design/Counter.tsx";
import styles from "./PlayerLine.module.css";

interface Props {
  name: string;
  online?: boolean | null | undefined;
  /** In place of the name. */
  title?: ReactNode;
  /** Those that apply, in one line. */
  details?: readonly (string | false | null | undefined)[];
  /** Its buttons. */
  children?: ReactNode;
}

export function PlayerLine({ name, online, title, details = [], children }: Props) {
  const presence = typeof online === "boolean" && (online ? "online" : "away");
  return (
    <li className={styles.line}>
      <Counter name={name} online={online} />
      <div className={styles.about}>
        <b>{title ?? <bdi>{name}</bdi>}</b>
        <p>{[presence, ...details].filter(Boolean).join(" · ")}</p>
      </div>
      <div className={styles.actions}>{children}</div>
    </li>
  );
}
