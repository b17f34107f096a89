import { retryExchange } from "@urql/exchange-retry";
import {
  type AnyVariables,
  Client,
  cacheExchange,
  fetchExchange,
  type OperationResult,
  type TypedDocumentNode,
} from "urql";
import { createStore } from "../store.ts";
import { failureOf } from "./failure.ts";

const PATIENCE_MS = 10_000;

function newClient(): Client {
  return new Client({
    url: "/graphql",
    preferGetMethod: false,
    requestPolicy: "cache-and-network",
    // A request that hangs on a dead connection has to fail, or it would never be retried.
    fetch: (url, init) => fetch(url, { ...init, signal: AbortSignal.timeout(PATIENCE_MS) }),
    exchanges: [
      cacheExchange,
      // Mutations too: the API makes each of them safe to repeat.
      retryExchange({
        initialDelayMs: 300,
        maxDelayMs: 2000,
        maxNumberAttempts: 5,
        // A move is worth a wait. A page that cannot load says so after a second try.
        retryIf: (error, { kind, context }) =>
          failureOf(error).code === "UNAVAILABLE" && (kind === "mutation" || !context.retry?.count),
      }),
      fetchExchange,
    ],
  });
}

export const client = createStore(newClient());

export function forgetAnswers(): void {
  client.set(newClient());
}

function dataOf<Data>({ data, error }: OperationResult<Data>): Data {
  if (error || !data) throw error;
  return data;
}

/** Runs a query past the cache. Like `send`, it throws what `failureOf` reads. */
export async function ask<Data, Variables extends AnyVariables>(
  query: TypedDocumentNode<Data, Variables>,
  variables: Variables,
): Promise<Data> {
  return dataOf(await client.get().query(query, variables, { requestPolicy: "network-only" }));
}

/** Counts the mutations that have ended, well or not: a lost answer may hide a change. */
export const changes = createStore(0);

export async function send<Data, Variables extends AnyVariables>(
  mutation: TypedDocumentNode<Data, Variables>,
  variables: Variables,
): Promise<Data> {
  const result = await client.get().mutation(mutation, variables);
  changes.set(changes.get() + 1);
  return dataOf(result);
}
