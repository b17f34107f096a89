import type { ApolloServer } from "@apollo/server";
import { GraphQLError } from "graphql";
import type { Visit } from "./visit.ts";

/** Runs one of the gateway's own operations as a visit, and throws the first error. */
export type Ask = <Data>(visit: Visit, query: string, variables?: object) => Promise<Data>;

export function asking(apollo: ApolloServer<Visit>): Ask {
  return async <Data>(visit: Visit, query: string, variables = {}) => {
    const { body } = await apollo.executeOperation({ query, variables }, { contextValue: visit });
    const { data, errors: [error] = [] } = body.kind === "single" ? body.singleResult : {};
    if (error) throw new GraphQLError(error.message, { extensions: error.extensions });
    return data as Data;
  };
}
