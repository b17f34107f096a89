import { useLocation } from "@tanstack/react-router";
import { useState } from "react";
import { createRequest, type TypedDocumentNode, useQuery } from "urql";
import { ask, changes, client } from "./client.ts";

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

/** The pages after the first. They fit only a first page that ends at `after`. */
interface Later<Of extends Page> {
  readonly after?: string | null;
  readonly pages: Pick<Of, keyof Page>[];
  readonly loading?: boolean;
  readonly error?: unknown;
}

/** By history entry and list, so that the back button finds a list as long as it was left. */
const opened = new Map<string, Later<Page>>();
client.subscribe(() => opened.clear());
// Only a first page is asked for again, so the others would go on showing what has changed.
changes.subscribe(() => opened.clear());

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
  const entry = useLocation({ select: ({ state }) => state.key });
  const place = `${entry} ${createRequest(query, variables).key}`;
  const [held, setLater] = useState(() => opened.get(place) as Later<Of> | undefined);
  const first = (answer.data && pageIn(answer.data)) ?? undefined;
  const after = first?.pageInfo.endCursor;
  const later: Later<Of> = held && held.after === after ? held : { pages: [] };
  const pages = first ? [first, ...later.pages] : [];
  const end = pages.at(-1)?.pageInfo;

  async function more() {
    if (later.loading) return;
    setLater({ after, pages: later.pages, loading: true });
    const changesBefore = changes.get();
    try {
      const page = await readAfter(end?.endCursor);
      const grown = { after, pages: page ? [...later.pages, page] : later.pages };
      if (changes.get() === changesBefore) opened.set(place, grown);
      setLater(grown);
    } catch (error) {
      setLater({ after, pages: later.pages, error });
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
