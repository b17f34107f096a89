import { Unanswered } from "../design/Notice.tsx";
import { useStore } from "../store.ts";
import { refreshViewer, viewerError } from "./viewer.ts";

/** Stands in for what depends on who is looking, until the site has said. */
export function UnknownViewer({ lines }: { lines?: number }) {
  return <Unanswered error={useStore(viewerError)} onRetry={refreshViewer} lines={lines} />;
}
