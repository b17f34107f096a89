import type { ApolloServer } from "@apollo/server";
import { type ExecutionResult, GraphQLError } from "graphql";
import type { SubscribePayload } from "graphql-ws";
import type { Visit } from "./visit.ts";

/** Runs an operation that did not come as an HTTP request. Its errors are masked all the same. */
export async function execute(
  apollo: ApolloServer<Visit>,
  visit: Visit,
  { query, variables, operationName }: SubscribePayload,
): Promise<ExecutionResult> {
  const request = { query, variables: variables ?? {}, operationName: operationName ?? undefined };
  const { body } = await apollo.executeOperation(request, { contextValue: visit });
  const { data, errors } = body.kind === "single" ? body.singleResult : {};
  return {
    data,
    errors: errors?.map(
      ({ message, path, extensions }) => new GraphQLError(message, { path, extensions }),
    ),
  };
}

/** Runs one of the gateway's own operations as a visit, and throws the first error. */
export type Ask = <Data>(
  visit: Visit,
  query: string,
  variables?: Record<string, unknown>,
) => Promise<Data>;

export function asking(apollo: ApolloServer<Visit>): Ask {
  return async <Data>(visit: Visit, query: string, variables = {}) => {
    const { data, errors: [error] = [] } = await execute(apollo, visit, { query, variables });
    if (error) throw new GraphQLError(error.message, { extensions: error.extensions });
    return data as Data;
  };
}
