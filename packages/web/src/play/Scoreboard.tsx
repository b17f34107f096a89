import type { Variant } from "@tixy/rules";
import type { ReactNode } from "react";
import { figure, resultLabel } from "../wording.ts";
import styles from "./Scoreboard.module.css";

interface Props {
  variant: Variant;
  turn: number;
  total: number;
  /** Round buttons. */
  children: ReactNode;
}

export function Scoreboard({ variant, turn, total, children }: Props) {
  return (
    <div className={styles.scoreboard}>
      <h1 className="spoken">{variant.name} game</h1>
      <p className={styles.total}>
        <span>{resultLabel(variant)}</span> <b key={total}>{figure(total)}</b>
      </p>
      <p>
        <span>Turn</span> <b>{turn}</b>
        <small>/{variant.boxes.size}</small>
      </p>
      {children}
    </div>
  );
}
