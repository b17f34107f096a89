import { useEffect, useState } from "react";
import type { AnyVariables, TypedDocumentNode } from "urql";
import { ask } from "../api/client.ts";
import { createStore, useStore } from "../store.ts";

/** Changes whenever an action begins or ends, which has everything on the page ask again. */
export const revision = createStore(0);
export const askAgain = () => revision.set(revision.get() + 1);

/**
 * An answer that is kept fresh while the tab is in sight. A failure leaves the last one standing
 * beside it. Give the component a `key` that changes with the variables.
 */
export function usePolled<Data, Variables extends AnyVariables>(
  query: TypedDocumentNode<Data, Variables>,
  seconds: number,
  variables = {} as Variables,
) {
  const [answer, setAnswer] = useState<{ data?: Data; error?: unknown }>({});
  const [asked] = useState(variables);
  const turn = useStore(revision);

  useEffect(() => {
    let timer: number | undefined;
    let wanted = true;
    async function look(first: boolean) {
      if (first || !document.hidden) {
        await ask(query, asked).then(
          (data) => wanted && setAnswer({ data }),
          (error: unknown) => wanted && setAnswer(({ data }) => ({ data, error })),
        );
      }
      if (wanted) timer = window.setTimeout(() => look(false), seconds * 1000);
    }
    void look(true);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [query, asked, seconds, turn]);

  return answer;
}
