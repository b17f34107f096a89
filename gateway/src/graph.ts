import "./no-telemetry.ts";
import { readFile } from "node:fs/promises";
import { ApolloGateway } from "@apollo/gateway";
import { ApolloServer } from "@apollo/server";
import { apolloOptions, type Link, operationMeter, type Platform } from "@tixy/service-kit";
import type { GraphQLSchema } from "graphql";
import { admission, DOCUMENT_LIMITS } from "./admission.ts";
import type { Capacity } from "./capacity.ts";
import { maskErrors } from "./errors.ts";
import { createShortRoutes, type Request } from "./short-routes.ts";
import { subgraphAt } from "./subgraphs.ts";
import type { Visit } from "./visit.ts";

const SUPERGRAPH = new URL("../dist/supergraph.graphql", import.meta.url);

export type Graph = Awaited<ReturnType<typeof startGraph>>;

/** Starts the server that plans and runs operations, and gives the links to its subgraphs. */
export async function startGraph(platform: Platform, capacity: Capacity) {
  const { link, log, metrics } = platform;
  const meter = operationMeter(metrics.of("gateway"));
  const shortRoutes = createShortRoutes(platform, meter, capacity);
  const links: Link[] = [];
  const gateway = new ApolloGateway({
    supergraphSdl: await readFile(SUPERGRAPH, "utf8"),
    logger: log,
    experimental_didResolveQueryPlan: shortRoutes.learn,
    buildService({ name }) {
      links.push(link(name));
      return subgraphAt(name, link(name), capacity);
    },
  });
  const base = apolloOptions(log, meter);
  const apollo = new ApolloServer<Visit>({
    ...base,
    ...DOCUMENT_LIMITS,
    gateway,
    introspection: true,
    formatError: maskErrors(log),
    plugins: [...base.plugins, admission],
  });
  await apollo.start();

  /** The answer, as JSON, to an operation that did not come as an HTTP request. */
  async function answer(visit: Visit, request: Request): Promise<string> {
    const taken = await shortRoutes.take(visit, request);
    if (typeof taken === "string") return taken;
    const { query, variables, operationName } = request;
    const { body } = await apollo.executeOperation(
      { query, variables: variables ?? {}, operationName: operationName ?? undefined },
      { contextValue: taken },
    );
    const { data, errors } = body.kind === "single" ? body.singleResult : {};
    return JSON.stringify({ errors, data });
  }

  return { apollo, shortRoutes, answer, links, schema: gateway.schema as GraphQLSchema };
}
