import { CombinedError } from "urql";

/** Why a request failed, in words for the player. */
export interface Failure {
  readonly code: string;
  readonly message: string;
  /** The argument at fault, if the site named one. */
  readonly field?: string | undefined;
}

const text = (value: unknown) => (typeof value === "string" ? value : undefined);

export function failureOf(error: unknown): Failure {
  if (!(error instanceof CombinedError)) {
    return { code: "UNKNOWN", message: "Something went wrong. Please try again." };
  }
  const [refusal] = error.graphQLErrors;
  if (!refusal) {
    return { code: "UNAVAILABLE", message: "Tixy cannot be reached. Check your connection." };
  }
  const { code, field } = refusal.extensions;
  return { code: text(code) ?? "UNKNOWN", message: refusal.message, field: text(field) };
}
