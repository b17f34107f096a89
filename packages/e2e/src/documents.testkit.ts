import { builtForGateway, clientDocuments } from "@tixy/testing";
import {
  buildSchema,
  getNamedType,
  getOperationAST,
  isEnumType,
  parse,
  typeFromAST,
} from "graphql";

export const schema = buildSchema(builtForGateway("supergraph.graphql"));

export const CLIENT_DOCUMENTS = clientDocuments();

const SAMPLES = { Int: 1, Boolean: true, String: "a", ID: "1", Date: "2027-01-01" };

/** Those of `known` that an operation takes, and a sample for any other that it needs. */
export function variablesFor(query, known) {
  const { variableDefinitions } = getOperationAST(parse(query));
  return Object.fromEntries(
    variableDefinitions.map(({ variable: { name }, type }) => {
      const named = getNamedType(typeFromAST(schema, type));
      const sample = isEnumType(named) ? named.getValues()[0].name : SAMPLES[named.name];
      return [name.value, known[name.value] ?? (type.kind === "NonNullType" ? sample : undefined)];
    }),
  );
}
