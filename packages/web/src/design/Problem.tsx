import type { Failure } from "../api/failure.ts";
import paper from "./paper.module.css";

export function Problem({ failure }: { failure: Failure | null }) {
  if (!failure) return null;
  return (
    <p className={paper.problem} role="alert">
      {failure.message}
    </p>
  );
}
