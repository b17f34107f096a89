import type { Hand } from "@tixy/rules";
import type { ReactNode } from "react";
import { failureOf } from "../api/failure.ts";
import { FlatHand } from "../dice/FlatDie.tsx";
import button from "./button.module.css";
import styles from "./Notice.module.css";

interface Props {
  title: string;
  dice?: Hand;
  children: ReactNode;
}

/** Stands where there is nothing to show, and says what to do about it. */
export function Notice({ title, dice = [2, 5, 3], children }: Props) {
  return (
    <div className={styles.notice}>
      <div className={styles.spilled} aria-hidden="true">
        <FlatHand hand={dice} />
      </div>
      <h2>{title}</h2>
      {children}
    </div>
  );
}

interface TroubleProps {
  /** For a part of a page that has no heading of its own. */
  what?: string;
  error: unknown;
  onRetry(): void;
}

export function Trouble({ what = "That", error, onRetry }: TroubleProps) {
  return (
    <Notice title={`${what} did not load`} dice={[1, 1]}>
      <p role="alert">{failureOf(error).message}</p>
      <button type="button" className={button.brass} onClick={onRetry}>
        Try again
      </button>
    </Notice>
  );
}

export function Loading({ lines = 4 }: { lines?: number }) {
  return (
    <div className={styles.loading} style={{ height: lines * 56 }} role="status">
      <span className="spoken">Loading</span>
    </div>
  );
}
