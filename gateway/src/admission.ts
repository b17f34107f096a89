import type { ApolloServerPlugin } from "@apollo/server";
import { ApolloArmor } from "@escape.tech/graphql-armor";
import { failure, preparedDocuments, SIZES } from "@tixy/service-kit";
import {
  type DocumentNode,
  type GraphQLSchema,
  getOperationAST,
  isObjectType,
  type OperationDefinitionNode,
  parse,
  specifiedRules,
  validate,
} from "graphql";
import { type ComplexityEstimatorArgs, getComplexity } from "graphql-query-complexity";
import type { SubscribePayload } from "graphql-ws";
import { LRUCache } from "lru-cache";
import { costOf } from "./cost.ts";

/** The name under which Apollo hands entities to a subgraph. */
const RESERVED_VARIABLE = "representations";

export interface RootField {
  readonly name: string;
  readonly args: Record<string, unknown>;
}

export interface Operation {
  readonly schema: GraphQLSchema;
  readonly document: DocumentNode;
  readonly operation?: OperationDefinitionNode | undefined;
  readonly variables?: Record<string, unknown> | undefined;
}

/** Postgres cannot store a NUL, and half a surrogate pair would be stored as something else. */
const isBrokenText = (value: unknown) =>
  typeof value === "string" && (value.includes("\0") || !value.isWellFormed());

/** No argument takes more than a list of plain values, and deep nesting would overflow the stack. */
function isNested(value: unknown, levelsLeft: number = SIZES.depth): boolean {
  if (typeof value !== "object" || value === null) return false;
  return levelsLeft === 0 || Object.values(value).some((inner) => isNested(inner, levelsLeft - 1));
}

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

function check({ schema, document, operation, variables }: Operation): RootField[] {
  if (!operation) throw new Error("Give the operationName of one operation in the document.");
  if (isNested(variables)) throw new Error(`Variables can be nested ${SIZES.depth} deep at most.`);
  const kind = operation.operation;
  const names = operation.variableDefinitions?.map(({ variable }) => variable.name.value);
  if (names?.includes(RESERVED_VARIABLE)) {
    throw new Error(`No variable can be called $${RESERVED_VARIABLE}.`);
  }
  const roots = new Map<string, RootField>();
  function noteRoot({ type, node, args }: ComplexityEstimatorArgs): void {
    const name = node.name.value;
    if (type !== schema.getRootType(kind) || name === "__typename") return;
    roots.set(node.alias?.value ?? name, { name, args });
  }
  const cost = getComplexity({
    schema,
    query: document,
    operationName: operation.name?.value,
    variables,
    estimators: [checkField, noteRoot, costOf],
  });
  // Otherwise a refusal could not promise that nothing has changed.
  if (kind === "mutation" && roots.size > 1) throw new Error("A request holds one mutation.");
  if (cost > SIZES.cost) {
    throw new Error(`This operation costs ${cost}, and the limit is ${SIZES.cost}. Ask for less.`);
  }
  return [...roots.values()];
}

function badRequest(message: string) {
  const refusal = failure("BAD_USER_INPUT", message);
  refusal.extensions.http = { status: 400 };
  return refusal;
}

/** Throws BAD_USER_INPUT unless an operation, with its variables, may go on to the services. */
export function admit(operation: Operation): RootField[] {
  try {
    return check(operation);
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

/** All of the above, for operations that do not come through Apollo's own door. */
export function textAdmission(schema: GraphQLSchema) {
  const documents = new LRUCache<string, DocumentNode>({
    ...preparedDocuments,
    memoMethod(query) {
      const document = parse(query, DOCUMENT_LIMITS.parseOptions);
      const rules = [...specifiedRules, ...DOCUMENT_LIMITS.validationRules];
      const [error] = validate(schema, document, rules);
      if (error) throw error;
      return document;
    },
  });
  return ({ query, operationName, variables }: SubscribePayload) => {
    const document = documents.memo(query);
    const operation = getOperationAST(document, operationName) ?? undefined;
    return { document, fields: admit({ schema, document, operation, variables: variables ?? {} }) };
  };
}
