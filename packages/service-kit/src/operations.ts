import type { ApolloServerPlugin } from "@apollo/server";
import { isOutage } from "@tixy/events";
import { type GraphQLError, Kind, type OperationDefinitionNode } from "graphql";
import { Histogram, type Registry } from "prom-client";
import { expectedCode } from "./errors.ts";
import { SECONDS_BUCKETS } from "./metrics.ts";

/** The first root field, which the schema bounds. The name that a client gives would not be. */
export function nameOf(operation: OperationDefinitionNode | undefined): string {
  if (!operation) return "invalid";
  const field = operation.selectionSet.selections.find((node) => node.kind === Kind.FIELD);
  return field?.name.value ?? "other";
}

/** An error without a path is about the request itself, before anything ran. */
function outcomeOf(errors: readonly GraphQLError[] = []) {
  const codes = errors.map((error) => {
    if (isOutage(error.originalError)) return "UNAVAILABLE";
    return expectedCode(error) ?? (error.path || error.extensions.serviceName ? null : "invalid");
  });
  if (codes.includes(null)) return "failed";
  if (codes.includes("UNAVAILABLE")) return "unavailable";
  return codes.length > 0 ? "refused" : "ok";
}

export type OperationMeter = ReturnType<typeof operationMeter>;

/** Counts and times GraphQL operations, on the short route and, as a plugin, through Apollo. */
export function operationMeter(registry: Registry) {
  const seconds = new Histogram({
    name: "tixy_operation_seconds",
    help: "How long GraphQL operations took. The outcome is ok, refused, unavailable or failed",
    labelNames: ["operation", "outcome"],
    buckets: SECONDS_BUCKETS,
    registers: [registry],
  });

  function record(operation: string, startedAt: number, errors?: readonly GraphQLError[]): void {
    const labels = { operation, outcome: outcomeOf(errors) };
    seconds.observe(labels, (performance.now() - startedAt) / 1000);
  }

  const plugin: ApolloServerPlugin = {
    async requestDidStart() {
      const startedAt = performance.now();
      return {
        willSendResponse: async ({ operation, errors }) =>
          record(nameOf(operation), startedAt, errors),
      };
    },
  };
  return { record, plugin };
}
