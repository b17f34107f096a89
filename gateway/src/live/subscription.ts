import { FINISHED, readId } from "@tixy/service-kit";
import { type DocumentNode, OperationTypeNode, print, visit } from "graphql";
import type { RootField } from "../guards.ts";
import type { Watcher } from "./watchers.ts";

/** A subscription is answered by the query of the same name, so the two can never differ. */
export function asQuery(document: DocumentNode): DocumentNode {
  return visit(document, {
    OperationDefinition: (node) =>
      node.operation === "subscription"
        ? { ...node, operation: OperationTypeNode.QUERY }
        : undefined,
    Name: (node, _key, parent) =>
      node.value === "Subscription" && Object(parent).kind === "NamedType"
        ? { ...node, value: "Query" }
        : undefined,
  });
}

const queries = new WeakMap<DocumentNode, string>();

/** One text for all who subscribe with a document. */
export function queryFor(document: DocumentNode): string {
  const query = queries.get(document) ?? print(asQuery(document));
  queries.set(document, query);
  return query;
}

/** The id whose signals concern a subscription: its argument, or for `me` the viewer. */
export function topicOf({ args }: RootField, viewerId: string | undefined): string {
  return ("id" in args ? readId(String(args.id)) : viewerId) ?? "";
}

/** A finished answer as JSON, in a form that graphql-ws carries as far as `onNext`. */
export type Answer = { extensions: { text: string } };

/** Gives the answer at once, and again whenever it differs. `look` gives undefined to end it. */
export function follow(
  watcher: Watcher,
  look: () => Promise<string | undefined>,
): AsyncGenerator<Answer> {
  async function* answers() {
    try {
      for (let last = ""; !watcher.closed; ) {
        const text = await look();
        if (!text) return;
        if (text !== last) yield { extensions: { text } };
        last = text;
        await watcher.next(!text.startsWith(FINISHED));
      }
    } finally {
      watcher.close();
    }
  }
  const generator = answers();
  const finish = generator.return.bind(generator);
  // A generator hears of its end only at a yield, and this one may be waiting for a signal.
  return Object.assign(generator, {
    return() {
      watcher.close();
      return finish();
    },
  });
}
