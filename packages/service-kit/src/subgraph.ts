import { ApolloServer } from "@apollo/server";
import { unwrapResolverError } from "@apollo/server/errors";
import { buildSubgraphSchema } from "@apollo/subgraph";
import { fastifyApolloHandler } from "@as-integrations/fastify";
import { isOutage } from "@tixy/events";
import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import { parse } from "graphql";
import { apolloOptions } from "./apollo.ts";
import { type Caller, HEADERS, type Origin } from "./caller.ts";
import { expectedCode, MASKED_ERROR, unavailable } from "./errors.ts";
import type { Logger } from "./log.ts";

type Resolvers = Extract<
  Parameters<typeof buildSubgraphSchema>[0],
  { typeDefs: unknown }
>["resolvers"];

async function callerOf(request: FastifyRequest, reply: FastifyReply): Promise<Caller> {
  const origin: Origin = JSON.parse(String(request.headers[HEADERS.origin]));
  return {
    ...origin,
    switchSession(session) {
      // On `this`, because Apollo hands the resolvers a copy of the context.
      Object.assign(this, { viewer: session?.viewer ?? null });
      reply.header(HEADERS.session, JSON.stringify(session));
    },
  };
}

/** Serves a service's part of the graph at /graphql. */
export async function serveSubgraph(
  app: FastifyInstance,
  { schema, resolvers, log }: { schema: string; resolvers: object; log: Logger },
): Promise<void> {
  const apollo = new ApolloServer<Caller>({
    ...apolloOptions(log),
    schema: buildSubgraphSchema({ typeDefs: parse(schema), resolvers: resolvers as Resolvers }),
    formatError(formatted, error) {
      const code = expectedCode(error);
      if (code) return { ...formatted, extensions: { ...formatted.extensions, code } };
      const err = unwrapResolverError(error);
      log.error({ err, path: formatted.path }, "A resolver failed");
      return { path: formatted.path, ...(isOutage(err) ? unavailable().toJSON() : MASKED_ERROR) };
    },
  });
  await apollo.start();
  app.post("/graphql", fastifyApolloHandler(apollo, { context: callerOf }));
  app.addHook("onClose", () => apollo.stop());
}
