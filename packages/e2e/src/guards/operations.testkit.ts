// Operations made from the schema, so that a new field is taken in by itself.
import { getNamedType, isEnumType, isLeafType, isObjectType, isRequiredArgument } from "graphql";
import { schema } from "../documents.testkit.ts";

const ROOTS = ["Query", "Mutation", "Subscription"];

const isPublic = ({ astNode }) =>
  !astNode.directives.some(({ name }) => name.value === "inaccessible");

const fieldsOf = (type) =>
  Object.values(type.getFields())
    .filter(isPublic)
    .map((field) => ({ ...field, id: `${type}.${field.name}`, gives: getNamedType(field.type) }));

/** Every field that a client can ask for, by its id, such as `Query.game`. */
export const FIELDS = Object.fromEntries(
  Object.values(schema.getTypeMap())
    .filter((type) => isObjectType(type) && !type.name.startsWith("__"))
    .flatMap(fieldsOf)
    .map((field) => [field.id, field]),
);

export const isRoot = (id) => ROOTS.includes(id.split(".")[0]);

/** A field with a literal for each argument that it needs. */
function written({ name, args }, known) {
  const literals = args.filter(isRequiredArgument).map((arg) => {
    const value = known[arg.name];
    return `${arg.name}: ${isEnumType(getNamedType(arg.type)) ? value : JSON.stringify(value)}`;
  });
  return literals.length > 0 ? `${name}(${literals})` : name;
}

/** The shortest chain of fields to each type that can be reached from these. */
function chainsFrom(fields) {
  const chains = new Map();
  const queue = fields.map((field) => [field]);
  for (const chain of queue) {
    const { gives } = chain.at(-1);
    if (isLeafType(gives) || chains.has(gives.name)) continue;
    chains.set(gives.name, chain);
    queue.push(...fieldsOf(gives).map((field) => [...chain, field]));
  }
  return chains;
}

/** The root field through which `operationOn` comes to a field. */
export const wayTo = (id) =>
  isRoot(id) ? [] : chainsFrom(fieldsOf(schema.getQueryType())).get(id.split(".")[0]);

/**
 * An operation that asks for one field, with a variable for each of its arguments. `known` has the
 * arguments of the fields on the way there.
 */
export function operationOn(id, { known = {}, way = wayTo(id), selection = "__typename" } = {}) {
  const { name, args, gives } = FIELDS[id];
  const listed = (write) => (args.length > 0 ? `(${args.map(write)})` : "");
  const declared = listed(
    (arg) =>
      `$${arg.name}: ${isRequiredArgument(arg) ? arg.type : `${arg.type}`.replace(/!$/, "")}`,
  );
  const asked = `${name}${listed((arg) => `${arg.name}: $${arg.name}`)}`;
  const body = way.reduceRight(
    (inner, field) => `${written(field, known)} { ${inner} }`,
    isLeafType(gives) ? asked : `${asked} { ${selection} }`,
  );
  const kind = isRoot(id) ? id.split(".")[0].toLowerCase() : "query";
  return `${kind} ${declared} { ${body} }`;
}

/** A selection of every field of every type that a field leads to, however indirectly. */
export function everythingUnder(id, known) {
  const chains = chainsFrom([FIELDS[id]]);
  function select(path) {
    const { gives } = path.at(-1);
    // A type's own objects are followed where it is nearest, and elsewhere only its values are read.
    const isNearest =
      `${chains.get(gives.name).map((on) => on.id)}` === `${path.map((on) => on.id)}`;
    const selected = fieldsOf(gives).map((field) => {
      if (isLeafType(field.gives)) return written(field, known);
      return isNearest ? `${written(field, known)} { ${select([...path, field])} }` : "";
    });
    return `__typename ${selected.join(" ")}`;
  }
  return isLeafType(FIELDS[id].gives) ? "" : select([FIELDS[id]]);
}
