import type { Hand } from "@tixy/rules";
import { type ReactNode, useEffect, useEffectEvent } from "react";
import { failureOf } from "../api/failure.ts";
import { onReturn, useOnline } from "../browser/presence.ts";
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

/** After an outage it also tries again by itself, when the player or their network returns. */
export function Trouble({ what = "That", error, onRetry }: TroubleProps) {
  const { code, message } = failureOf(error);
  const retry = useEffectEvent(onRetry);
  useEffect(() => (code === "UNAVAILABLE" ? onReturn(() => retry()) : undefined), [code]);

  if (!useOnline() && code === "UNAVAILABLE") {
    return (
      <Notice title="No connection" dice={[1, 1]}>
        <p>This appears as soon as you are back online.</p>
      </Notice>
    );
  }
  return (
    <Notice title={`${what} did not load`} dice={[1, 1]}>
      <p role="alert">{message}</p>
      <button type="button" className={button.brass} onClick={() => onRetry()}>
        Try again
      </button>
    </Notice>
  );
}

export function Loading({ lines = 4 }: { lines?: number }) {
  return (
    <div className={styles.loading} style={{ height: lines * 56 }} role="status" data-loading>
      <span aria-hidden="true">
        <FlatHand hand={[5]} />
      </span>
      <span className="spoken">Loading</span>
    </div>
  );
}

/** Stands in for an answer that has not come: the wait for it, or its failure. */
export function Unanswered({ lines, ...trouble }: TroubleProps & { lines?: number }) {
  return trouble.error ? <Trouble {...trouble} /> : <Loading lines={lines} />;
}
