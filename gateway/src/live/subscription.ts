import { readId } from "@tixy/service-kit";
import { type DocumentNode, type ExecutionResult, OperationTypeNode, print, visit } from "graphql";
import type { RootField } from "../guards.ts";
import type { Watcher } from "./watchers.ts";

/** A subscription is answered by the query of the same name, so the two can never differ. */
export function asQuery(document: DocumentNode): string {
  return print(
    visit(document, {
      OperationDefinition: (node) =>
        node.operation === "subscription"
          ? { ...node, operation: OperationTypeNode.QUERY }
          : undefined,
      Name: (node, _key, parent) =>
        node.value === "Subscription" && Object(parent).kind === "NamedType"
          ? { ...node, value: "Query" }
          : undefined,
    }),
  );
}

/** The id whose signals concern a subscription: its argument, or for `me` the viewer. */
export function topicOf({ args }: RootField, viewerId: string | undefined): string {
  return ("id" in args ? readId(String(args.id)) : viewerId) ?? "";
}

/** Gives the answer at once, and again whenever it differs. `look` gives undefined to end it. */
export function follow(
  watcher: Watcher,
  look: () => Promise<ExecutionResult | undefined>,
): AsyncGenerator<ExecutionResult> {
  async function* answers() {
    try {
      for (let last = ""; !watcher.closed; ) {
        const answer = await look();
        if (!answer) return;
        const text = JSON.stringify(answer);
        if (text !== last) yield answer;
        last = text;
        await watcher.next(answer.errors !== undefined);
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
