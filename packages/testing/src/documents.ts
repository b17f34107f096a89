import { readFileSync } from "node:fs";
import { formatDocument } from "@urql/core";
import { type DocumentNode, getOperationAST, parse, print, separateOperations } from "graphql";

/** A file that the gateway's build has made. */
export const builtForGateway = (file: string) =>
  readFileSync(new URL(`../../../gateway/dist/${file}`, import.meta.url), "utf8");

/** Subscriptions do not pass through the cache. */
const isLive = (document: DocumentNode) => getOperationAST(document)?.operation === "subscription";

/** Each of the web client's operations, by name, with the `__typename` fields that its cache adds. */
export function clientDocuments(): Record<string, string> {
  const operations = separateOperations(parse(builtForGateway("client.graphql")));
  return Object.fromEntries(
    Object.entries(operations).map(([name, document]) => [
      name,
      print(isLive(document) ? document : formatDocument(document)),
    ]),
  );
}
