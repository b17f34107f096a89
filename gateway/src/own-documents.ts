import { readFileSync } from "node:fs";
import { type DefinitionNode, type DocumentNode, parse, print, visit } from "graphql";
import { asQuery } from "./live/subscription.ts";

const CLIENT_DOCUMENTS = new URL("../dist/client.graphql", import.meta.url);

/** Without the `__typename` fields that the client's cache adds. */
function asWritten(definition: DefinitionNode): string {
  return print(
    visit(definition, { Field: (node) => (print(node) === "__typename" ? null : undefined) }),
  );
}

/** Tells whether a document consists of the web client's operations and fragments, and no others. */
export function ownDocuments(): (document: DocumentNode) => boolean {
  const { definitions } = asQuery(parse(readFileSync(CLIENT_DOCUMENTS, "utf8")));
  const own = new Set(definitions.map(asWritten));
  return (document) => document.definitions.every((definition) => own.has(asWritten(definition)));
}
