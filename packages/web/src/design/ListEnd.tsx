import type { Paging } from "../api/pages.ts";
import button from "./button.module.css";
import { Unanswered } from "./Notice.tsx";

/** What follows the loaded part of a list: the wait for more, its failure, or the way to it. */
export function ListEnd({ paging: { loading, error, more, retry } }: { paging: Paging }) {
  if (error || (loading && !more)) return <Unanswered error={error} onRetry={retry} />;
  if (!more) return null;
  return (
    <button type="button" className={button.quiet} aria-disabled={loading} onClick={more}>
      {loading ? "One moment…" : "Show more"}
    </button>
  );
}
