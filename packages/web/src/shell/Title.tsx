import { attention } from "../alerts/attention.ts";
import { useStore } from "../store.ts";

/** The tab's title, which a nudge takes the front of. */
export function Title({ children }: { children: string }) {
  const { nudge } = useStore(attention);
  return <title>{nudge ? `🔔 ${nudge} · ${children}` : children}</title>;
}
