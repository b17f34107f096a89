import type { ReactNode } from "react";
import { failureOf } from "../api/failure.ts";
import { Unanswered } from "../design/Notice.tsx";
import paper from "../design/paper.module.css";
import { askAgain } from "./polled.ts";

interface Props<Value> {
  value: Value | null | undefined;
  error: unknown;
  children(value: Value): ReactNode;
}

/** What a polled question gave, with word that it is old if the latest asking failed. */
export function Answer<Value>({ value, error, children }: Props<Value>) {
  if (!value) return <Unanswered error={error} onRetry={askAgain} />;
  return (
    <>
      {error !== undefined && (
        <p className={paper.problem} role="alert">
          This is out of date. {failureOf(error).message}
        </p>
      )}
      {children(value)}
    </>
  );
}
