import { ApolloServerErrorCode, unwrapResolverError } from "@apollo/server/errors";
import { expectedCode, type Logger, MASKED_ERROR } from "@tixy/service-kit";
import type { GraphQLFormattedError } from "graphql";

/** These speak only of the client's own request. */
const REQUEST_ERRORS = [
  ApolloServerErrorCode.BAD_REQUEST,
  ApolloServerErrorCode.GRAPHQL_PARSE_FAILED,
  ApolloServerErrorCode.GRAPHQL_VALIDATION_FAILED,
  ApolloServerErrorCode.OPERATION_RESOLUTION_FAILURE,
  ApolloServerErrorCode.PERSISTED_QUERY_NOT_SUPPORTED,
];

/** Lets through the errors and the fields that are known to be safe, and masks the rest. */
export function maskErrors(log: Logger) {
  return (formatted: GraphQLFormattedError, error: unknown): GraphQLFormattedError => {
    const { message, path, locations, extensions = {} } = formatted;
    const { reason, field, retryAfterSeconds } = extensions;
    const code = expectedCode(error) ?? REQUEST_ERRORS.find((known) => known === extensions.code);
    if (code) {
      return { message, path, locations, extensions: { code, reason, field, retryAfterSeconds } };
    }
    // A service has logged its own fault, and knows more of it.
    if (!extensions.serviceName)
      log.error({ err: unwrapResolverError(error), path }, "An operation failed");
    return { ...MASKED_ERROR, path };
  };
}
