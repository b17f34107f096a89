import { ApolloServer } from "@apollo/server";
import { unwrapResolverError } from "@apollo/server/errors";
import { buildSubgraphSchema } from "@apollo/subgraph";
import { fastifyApolloHandler } from "@as-integrations/fastify";
import { isOutage } from "@tixy/events";
import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import { type GraphQLFormattedError, parse } from "graphql";
import { apolloOptions } from "./apollo.ts";
import { type Caller, callerFor, HEADERS } from "./caller.ts";
import { expectedCode, MASKED_ERROR, unavailable } from "./errors.ts";
import { SIZES } from "./limits.ts";
import type { Logger } from "./log.ts";
import type { OperationMeter } from "./operations.ts";
import { type Batch, shortRoute } from "./short-route.ts";

type Resolvers = Extract<
  Parameters<typeof buildSubgraphSchema>[0],
  { typeDefs: unknown }
>["resolvers"];

interface Subgraph {
  readonly service: string;
  readonly typeDefs: string;
  readonly resolvers: object;
  readonly plainTypes: readonly string[];
  readonly meter: OperationMeter;
  readonly log: Logger;
}

async function callerOf({ headers }: FastifyRequest, reply: FastifyReply): Promise<Caller> {
  return callerFor(JSON.parse(String(headers[HEADERS.origin])), (session) =>
    reply.header(HEADERS.session, JSON.stringify(session)),
  );
}

/** Serves a service's part of the graph: through Apollo at /graphql, and in batches at /short. */
export async function serveSubgraph(
  app: FastifyInstance,
  { service, typeDefs, resolvers, plainTypes, meter, log }: Subgraph,
): Promise<void> {
  function formatError(formatted: GraphQLFormattedError, error: unknown) {
    const code = expectedCode(error);
    if (code) return { ...formatted, extensions: { ...formatted.extensions, code } };
    const err = unwrapResolverError(error);
    log.error({ err, path: formatted.path }, "A resolver failed");
    return { path: formatted.path, ...(isOutage(err) ? unavailable().toJSON() : MASKED_ERROR) };
  }

  const schema = buildSubgraphSchema({
    typeDefs: parse(typeDefs),
    resolvers: resolvers as Resolvers,
  });
  const answer = shortRoute({ service, schema, plainTypes, meter, log, formatError });
  const bodyLimit = 2 * SIZES.runsPerBatch * SIZES.bodyBytes;
  app.post<{ Body: Batch }>("/short", { bodyLimit }, ({ body }) => answer(body));

  const apollo = new ApolloServer<Caller>({ ...apolloOptions(log, meter), schema, formatError });
  await apollo.start();
  app.post("/graphql", fastifyApolloHandler(apollo, { context: callerOf }));
  app.addHook("onClose", () => apollo.stop());
}
