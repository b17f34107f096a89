import { FINISHED, readId } from "@tixy/service-kit";
import {
  type DocumentNode,
  type GraphQLSchema,
  OperationTypeNode,
  print,
  TypeInfo,
  visit,
  visitWithTypeInfo,
} from "graphql";
import type { RootField } from "../admission.ts";
import { gamesOf, sessionsOf, type Watcher } from "./watchers.ts";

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

function asksAboutGames(schema: GraphQLSchema, document: DocumentNode): boolean {
  const types = new TypeInfo(schema);
  let asks = false;
  const visitor = visitWithTypeInfo(types, {
    Field({ name: { value } }) {
      // A table names its game without asking the game service.
      const ofGame =
        types.getParentType()?.name === "Game" && !["id", "__typename"].includes(value);
      if (ofGame || ["games", "myTurns"].includes(value)) asks = true;
    },
  });
  visit(document, visitor);
  return asks;
}

/** Between unprompted looks. Every open tab follows its account, where a delay holds nobody up. */
const LOOK_SECONDS = { byId: 30, account: 300 };

const plans = new WeakMap<DocumentNode, { query: string; games: boolean }>();

/** The query that answers a subscription, and the topics whose signals concern it. */
export function planOf(
  schema: GraphQLSchema,
  document: DocumentNode,
  { args }: RootField,
  viewerId = "",
) {
  const plan = plans.get(document) ?? {
    query: print(asQuery(document)),
    games: asksAboutGames(schema, document),
  };
  plans.set(document, plan);
  const id = "id" in args ? (readId(String(args.id)) ?? "") : viewerId;
  return {
    query: plan.query,
    seconds: "id" in args ? LOOK_SECONDS.byId : LOOK_SECONDS.account,
    topics: [id, sessionsOf(viewerId), ...(plan.games ? [gamesOf(id)] : [])],
  };
}

/**
 * Pushes the answer at once, and again whenever it differs. `look` gives undefined to end it.
 * graphql-ws is given a stream that only ends, since it would write each answer as JSON anew.
 */
export function follow(
  watcher: Watcher,
  look: () => Promise<string | undefined>,
  push: (text: string) => Promise<void>,
): AsyncIterableIterator<never> {
  async function end() {
    watcher.close();
    return { done: true, value: undefined } as const;
  }
  return {
    async next() {
      try {
        for (let last = ""; !watcher.closed; ) {
          const text = await look();
          if (!text || watcher.closed) break;
          if (text !== last) await push(text);
          last = text;
          await watcher.next(!text.startsWith(FINISHED));
        }
      } finally {
        watcher.close();
      }
      return end();
    },
    return: end,
    [Symbol.asyncIterator]() {
      return this;
    },
  };
}
