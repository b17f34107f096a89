import { useEffect, useState } from "react";
import { type AnyVariables, type TypedDocumentNode, useQuery } from "urql";

const WAITS_MS = [300, 500, 800, 1200, 2000, 3000];

/** Asks until something has arrived that an event brings, a moment after a game's last move. */
export function useAwaited<Data, Variables extends AnyVariables>(
  query: TypedDocumentNode<Data, Variables>,
  variables: Variables,
  hasArrived: (data: Data) => boolean,
): { data: Data | undefined; waiting: boolean } {
  const [{ data }, askAgain] = useQuery<Data, Variables>({ query, variables });
  const [tries, setTries] = useState(0);
  const wait = data && hasArrived(data) ? undefined : WAITS_MS[tries];

  useEffect(() => {
    if (wait === undefined) return;
    const timer = setTimeout(() => {
      askAgain({ requestPolicy: "network-only" });
      setTries(tries + 1);
    }, wait);
    return () => clearTimeout(timer);
  }, [wait, tries, askAgain]);

  return { data, waiting: wait !== undefined };
}
