import { fastifyApolloHandler } from "@as-integrations/fastify";
import type { FastifyReply, FastifyRequest, RouteHandlerMethod } from "fastify";
import { z } from "zod";
import type { Graph } from "./graph.ts";
import type { Visit } from "./visit.ts";

type VisitOf = (request: FastifyRequest, reply: FastifyReply) => Promise<Visit>;

/** Only a JSON body is parsed into an object, so a request of this form has passed the CSRF check. */
const usualBody = z.strictObject({
  query: z.string(),
  operationName: z.string().nullish(),
  variables: z.record(z.string(), z.unknown()).nullish(),
});

/** GraphQL over HTTP. Apollo answers all that the short route does not. */
export function graphqlHandler(
  { apollo, shortRoutes }: Graph,
  visitOf: VisitOf,
): RouteHandlerMethod {
  const visits = new WeakMap<object, Visit>();
  const throughApollo = fastifyApolloHandler(apollo, {
    context: async (request) => visits.get(request) as Visit,
  });

  return async function (request, reply) {
    const visit = await visitOf(request, reply);
    const takesJson = /application\/json|\*\/\*/.test(request.headers.accept ?? "*/*");
    const { data: body } = usualBody.safeParse(request.body);
    const taken = body && takesJson ? await shortRoutes.take(visit, body) : visit;
    if (typeof taken === "string") return reply.type("application/json; charset=utf-8").send(taken);
    visits.set(request, taken);
    return throughApollo.call(this, request, reply);
  };
}
