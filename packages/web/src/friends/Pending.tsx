import { failureOf } from "../api/failure.ts";
import { cutOff } from "../api/live.ts";
import { Loading, Notice } from "../design/Notice.tsx";
import { useStore } from "../store.ts";

/** Stands in for a live answer that has yet to come. It needs no button: the page keeps trying. */
export function Pending({ error }: { error: unknown }) {
  if (!useStore(cutOff) && !error) return <Loading lines={3} />;
  return (
    <Notice title="Trying to connect" dice={[1, 1]}>
      <p role="status">
        {error ? failureOf(error).message : "This appears as soon as Tixy can be reached."}
      </p>
    </Notice>
  );
}
