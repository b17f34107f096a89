import { useState } from "react";
import { type TypedDocumentNode, useQuery } from "urql";
import { ask } from "./client.ts";

interface Page {
  readonly nodes: readonly unknown[];
  readonly pageInfo: { readonly hasNextPage: boolean; readonly endCursor?: string | null };
}

export interface Paging {
  readonly loading: boolean;
  readonly error: unknown;
  /** Null at the end of the list. */
  readonly more: (() => void) | null;
  retry(): void;
}

/**
 * A list that grows page by page. Give its component a `key` that changes with the variables.
 * `readAfter` is for a list whose later pages need less than its first.
 */
export function usePages<Data, Variables extends { after?: string | null }, Of extends Page>(
  query: TypedDocumentNode<Data, Variables>,
  variables: Variables,
  pageIn: (data: Data) => Of | null | undefined,
  readAfter = async (after?: string | null): Promise<Pick<Of, keyof Page> | null | undefined> =>
    pageIn(await ask(query, { ...variables, after })),
): Paging & { first: Of | undefined; nodes: Of["nodes"][number][] } {
  const [answer, askAgain] = useQuery<Data, Variables>({ query, variables });
  const [later, setLater] = useState<{
    pages: Pick<Of, keyof Page>[];
    loading?: boolean;
    error?: unknown;
  }>({
    pages: [],
  });
  const first = (answer.data && pageIn(answer.data)) ?? undefined;
  const pages = first ? [first, ...later.pages] : [];
  const end = pages.at(-1)?.pageInfo;

  async function more() {
    if (later.loading) return;
    setLater({ pages: later.pages, loading: true });
    try {
      const page = await readAfter(end?.endCursor);
      setLater({ pages: page ? [...later.pages, page] : later.pages });
    } catch (error) {
      setLater({ pages: later.pages, error });
    }
  }

  return {
    first,
    nodes: pages.flatMap((page) => page.nodes),
    loading: later.loading || (!first && answer.fetching),
    error: first ? later.error : answer.error,
    more: end?.hasNextPage ? more : null,
    retry: first ? more : () => askAgain({ requestPolicy: "network-only" }),
  };
}
