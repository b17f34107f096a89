import { type ErrorCode, expectedCode, failure, MASKED_ERROR, SIZES } from "@tixy/service-kit";
import type { FastifyError, FastifyReply, FastifyRequest } from "fastify";
import type { GraphQLError } from "graphql";

const STATUS: Partial<Record<ErrorCode, number>> = {
  UNAUTHENTICATED: 401,
  ACCOUNT_REQUIRED: 403,
  FORBIDDEN: 403,
  NOT_FOUND: 404,
  RATE_LIMITED: 429,
  UNAVAILABLE: 503,
};

/** Answers whatever fails outside GraphQL, on any route, in the form of a GraphQL error. */
export function answerError(
  error: FastifyError | GraphQLError,
  request: FastifyRequest,
  reply: FastifyReply,
) {
  const answer = (status: number, shown: object) =>
    reply
      .code(status)
      .removeHeader("content-disposition")
      .header("cache-control", "no-store")
      .type("application/json")
      .send({ errors: [shown] });

  const code = expectedCode(error);
  if (code) {
    const { retryAfterSeconds } = (error as GraphQLError).extensions;
    if (retryAfterSeconds) reply.header("retry-after", retryAfterSeconds);
    return answer(STATUS[code] ?? 400, error);
  }
  const { statusCode: status = 500 } = error as FastifyError;
  if (status >= 500) {
    request.log.error({ err: error }, "A request failed");
    return answer(status, MASKED_ERROR);
  }
  const tooLong = status === 413 && `A request has at most ${SIZES.bodyBytes} bytes.`;
  return answer(status, failure("BAD_USER_INPUT", tooLong || error.message));
}
