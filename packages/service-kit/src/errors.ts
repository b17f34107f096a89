import { GraphQLError } from "graphql";

/** The failures that clients can expect. All but UNAVAILABLE mean that nothing changed. */
export const ERROR_CODES = [
  "UNAUTHENTICATED",
  "ACCOUNT_REQUIRED",
  "NOT_FOUND",
  "FORBIDDEN",
  "BAD_USER_INPUT",
  "ILLEGAL_MOVE",
  "STALE_MOVE",
  "RATE_LIMITED",
  "UNAVAILABLE",
] as const;
export type ErrorCode = (typeof ERROR_CODES)[number];

export interface ErrorDetails {
  /** The rule that a move broke. */
  readonly reason?: string;
  /** The argument at fault. */
  readonly field?: string | undefined;
  readonly retryAfterSeconds?: number;
}

/** An expected failure, with a message that a player can read. */
export function failure(code: ErrorCode, message: string, details?: ErrorDetails): GraphQLError {
  return new GraphQLError(message, { extensions: { code, ...details } });
}

export function badInput(field: string, message: string): GraphQLError {
  return failure("BAD_USER_INPUT", message, { field });
}

export function unavailable(): GraphQLError {
  return failure("UNAVAILABLE", "Part of the site is not answering. Try again in a moment.");
}

/** The code of an expected failure, also of one that Apollo has wrapped as a validation error. */
export function expectedCode(error: unknown): ErrorCode | undefined {
  if (!error) return undefined;
  const { extensions, originalError } = error as Partial<GraphQLError>;
  return ERROR_CODES.find((code) => code === extensions?.code) ?? expectedCode(originalError);
}

/** All that a client learns of a fault. */
export const MASKED_ERROR = {
  message: "Something went wrong on our side.",
  extensions: { code: "INTERNAL_SERVER_ERROR" },
} as const;
