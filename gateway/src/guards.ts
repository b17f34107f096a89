import type { ApolloServerPlugin } from "@apollo/server";
import { ApolloArmor } from "@escape.tech/graphql-armor";
import { failure, SIZES } from "@tixy/service-kit";
import {
  type DocumentNode,
  type GraphQLSchema,
  isObjectType,
  type OperationDefinitionNode,
} from "graphql";
import { type ComplexityEstimatorArgs, getComplexity } from "graphql-query-complexity";
import { costOf } from "./cost.ts";

/** The name under which Apollo hands entities to a subgraph. */
const RESERVED_VARIABLE = "representations";

export interface Operation {
  readonly schema: GraphQLSchema;
  readonly document: DocumentNode;
  readonly operation?: OperationDefinitionNode | undefined;
  readonly variables?: Record<string, unknown> | undefined;
}

/** Postgres cannot store a NUL, and half a surrogate pair would be stored as something else. */
const isBrokenText = (value: unknown) =>
  typeof value === "string" && (value.includes("\0") || !value.isWellFormed());

function checkField({ type, node, args }: ComplexityEstimatorArgs): void {
  if (Object.values(args).flat().some(isBrokenText)) {
    throw new Error("Text cannot hold a NUL character or half of a surrogate pair.");
  }
  // Apollo adds an entity's keys to the selection, and such an alias would be taken for one.
  const alias = node.alias?.value;
  const fields = isObjectType(type) ? type.getFields() : {};
  if (alias && alias !== node.name.value && "id" in fields && alias in fields) {
    throw new Error(`The alias "${alias}" is the name of another field of ${type.name}.`);
  }
}

function check({ schema, document, operation, variables }: Operation): void {
  if (!operation) throw new Error("Give the operationName of one operation in the document.");
  const names = operation.variableDefinitions?.map(({ variable }) => variable.name.value);
  if (names?.includes(RESERVED_VARIABLE)) {
    throw new Error(`No variable can be called $${RESERVED_VARIABLE}.`);
  }
  const actions = new Set<string>();
  function noteAction({ type, node }: ComplexityEstimatorArgs): void {
    if (type !== schema.getMutationType() || node.name.value === "__typename") return;
    actions.add((node.alias ?? node.name).value);
  }
  const cost = getComplexity({
    schema,
    query: document,
    operationName: operation.name?.value,
    variables,
    estimators: [checkField, noteAction, costOf],
  });
  // Otherwise a refusal could not promise that nothing has changed.
  if (actions.size > 1) throw new Error("A request holds one mutation.");
  if (cost > SIZES.cost) {
    throw new Error(`This operation costs ${cost}, and the limit is ${SIZES.cost}. Ask for less.`);
  }
}

function badRequest(message: string) {
  const refusal = failure("BAD_USER_INPUT", message);
  refusal.extensions.http = { status: 400 };
  return refusal;
}

/** Throws BAD_USER_INPUT unless an operation, with its variables, may go on to the services. */
export function admit(operation: Operation): void {
  try {
    check(operation);
  } catch (error) {
    throw badRequest((error as Error).message);
  }
}

export const admission: ApolloServerPlugin = {
  requestDidStart: async () => ({
    async didResolveOperation({ schema, document, operation, request: { variables } }) {
      if (operation?.operation === "subscription")
        throw badRequest("A subscription needs a WebSocket.");
      admit({ schema, document, operation, variables });
    },
  }),
};

/** The limits that a document must keep, whatever its variables. */
export const DOCUMENT_LIMITS = {
  parseOptions: { maxTokens: SIZES.tokens },
  validationRules: new ApolloArmor({
    maxAliases: { n: SIZES.aliases },
    maxDepth: { n: SIZES.depth, flattenFragments: true },
    // Armor's cost does not see variables, the parser counts tokens itself, and the schema is public.
    costLimit: { enabled: false },
    maxTokens: { enabled: false },
    blockFieldSuggestion: { enabled: false },
  }).protect().validationRules,
};
