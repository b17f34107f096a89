import "./no-telemetry.ts";
import { readFile } from "node:fs/promises";
import { ApolloGateway } from "@apollo/gateway";
import { ApolloServer } from "@apollo/server";
import { apolloOptions, type Link, type Platform } from "@tixy/service-kit";
import type { GraphQLSchema } from "graphql";
import { maskErrors } from "./errors.ts";
import { admission, DOCUMENT_LIMITS } from "./guards.ts";
import { subgraphAt } from "./subgraphs.ts";
import type { Visit } from "./visit.ts";

const SUPERGRAPH = new URL("../dist/supergraph.graphql", import.meta.url);

/** Starts the server that plans and runs operations, and gives the links to its subgraphs. */
export async function startGraph({ link, log }: Platform) {
  const links: Link[] = [];
  const gateway = new ApolloGateway({
    supergraphSdl: await readFile(SUPERGRAPH, "utf8"),
    logger: log,
    buildService({ name }) {
      links.push(link(name));
      return subgraphAt(link(name));
    },
  });
  const base = apolloOptions(log);
  const apollo = new ApolloServer<Visit>({
    ...base,
    ...DOCUMENT_LIMITS,
    gateway,
    introspection: true,
    formatError: maskErrors(log),
    plugins: [...base.plugins, admission],
  });
  await apollo.start();
  return { apollo, links, schema: gateway.schema as GraphQLSchema };
}
