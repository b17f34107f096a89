import {
  type DocumentNode,
  getVariableValues,
  isNonNullType,
  Kind,
  TypeInfo,
  visit,
  visitWithTypeInfo,
} from "graphql";
import { admit, type Operation } from "./admission.ts";
import { COSTLY_ARGUMENTS } from "./cost.ts";

/** Whether a variable can change what an operation costs. */
function hasVaryingCost(document: DocumentNode): boolean {
  let varies = false;
  visit(document, {
    Argument({ name, value }) {
      if (value.kind === Kind.VARIABLE && COSTLY_ARGUMENTS.includes(name.value)) varies = true;
    },
  });
  return varies;
}

/** A variable may be declared nullable and stand where null may not, if there is a default. */
function neverNull({ schema, document }: Operation): string[] {
  const types = new TypeInfo(schema);
  const names: string[] = [];
  const visitor = visitWithTypeInfo(types, {
    Variable: ({ name }) => void (isNonNullType(types.getInputType()) && names.push(name.value)),
  });
  visit(document, visitor);
  return names;
}

/**
 * For an operation that has been admitted once: whether it surely is with other variables too.
 * This is quicker than `admit`, which has to decide the rest.
 */
export function readmission(admitted: Operation) {
  const { schema, document, operation } = admitted;
  const varies = hasVaryingCost(document);
  const needed = neverNull(admitted);
  return (variables: Record<string, unknown>, asJson: string): boolean => {
    if (needed.some((name) => variables[name] === null)) return false;
    // JSON escapes a NUL and half a surrogate pair, and no whole character but a control one.
    if (asJson.includes("\\u")) return false;
    if (!varies)
      return !getVariableValues(schema, operation?.variableDefinitions ?? [], variables).errors;
    try {
      return Boolean(admit({ ...admitted, variables }));
    } catch {
      return false;
    }
  };
}
