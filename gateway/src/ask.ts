import { type FormattedExecutionResult, GraphQLError } from "graphql";
import type { Graph } from "./graph.ts";
import type { Visit } from "./visit.ts";

/** Runs one of the gateway's own operations as a visit, and throws the first error. */
export type Ask = <Data>(
  visit: Visit,
  query: string,
  variables?: Record<string, unknown>,
) => Promise<Data>;

export function asking({ answer }: Graph): Ask {
  return async <Data>(visit: Visit, query: string, variables = {}) => {
    const text = await answer(visit, { query, variables });
    const { data, errors: [error] = [] }: FormattedExecutionResult<Data> = JSON.parse(text);
    if (error) throw new GraphQLError(error.message, { extensions: error.extensions });
    return data as Data;
  };
}
