import { readFileSync } from "node:fs";
import {
  buildSchema,
  getNamedType,
  getOperationAST,
  isEnumType,
  parse,
  print,
  separateOperations,
  typeFromAST,
} from "graphql";

const built = (file) =>
  readFileSync(new URL(`../../../gateway/dist/${file}`, import.meta.url), "utf8");
const schema = buildSchema(built("supergraph.graphql"));

/** The text of each of the web client's operations, by name. */
export const CLIENT_DOCUMENTS = Object.fromEntries(
  Object.entries(separateOperations(parse(built("client.graphql")))).map(([name, document]) => [
    name,
    print(document),
  ]),
);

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
