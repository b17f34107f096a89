import { fastifyApolloHandler } from "@as-integrations/fastify";
import fastifyCookie from "@fastify/cookie";
import fastifyHelmet from "@fastify/helmet";
import {
  createServer,
  failure,
  type Listen,
  MASKED_ERROR,
  type Platform,
  readSettings,
  SIZES,
  setting,
} from "@tixy/service-kit";
import type { FastifyError, FastifyReply, FastifyRequest } from "fastify";
import { visitsFromCookies } from "./cookie.ts";
import { startGraph } from "./graph.ts";
import { createSessions } from "./sessions.ts";
import { serveWeb } from "./web.ts";

const REQUEST_TIMEOUT_MS = 30_000;

const CONTENT_POLICY = {
  defaultSrc: ["'self'"],
  imgSrc: ["'self'", "data:"],
  baseUri: ["'none'"],
  objectSrc: ["'none'"],
  formAction: ["'self'"],
  frameAncestors: ["'none'"],
};

/** Answers what fastify refuses, such as malformed JSON, in the form of a GraphQL error. */
function answerError(error: FastifyError, request: FastifyRequest, reply: FastifyReply) {
  const status = error.statusCode ?? 500;
  if (status >= 500) request.log.error({ err: error }, "A request failed");
  const message =
    status === 413 ? `A request has at most ${SIZES.bodyBytes} bytes.` : error.message;
  const shown = status >= 500 ? MASKED_ERROR : failure("BAD_USER_INPUT", message);
  return reply.code(status).send({ errors: [shown] });
}

export async function startGateway(platform: Platform, listen: Listen, webRoot: string) {
  const { PUBLIC_URL, TRUST_PROXY } = readSettings(
    { PUBLIC_URL: setting.siteUrl.optional(), TRUST_PROXY: setting.list.optional() },
    platform.environment,
  );
  const https = PUBLIC_URL?.startsWith("https:") ?? false;
  const log = platform.log.child({ service: "gateway" });
  const { apollo, links } = await startGraph({ ...platform, log });
  const sessions = await createSessions(platform.link("accounts"), platform.live);

  const isReady = async () =>
    (await Promise.all(links.map((link) => link.isReady()))).every(Boolean);
  const app = createServer(log, isReady, {
    bodyLimit: SIZES.bodyBytes,
    requestTimeout: REQUEST_TIMEOUT_MS,
    trustProxy: TRUST_PROXY ?? false,
  });
  app.setErrorHandler(answerError);
  await app.register(fastifyCookie);
  await app.register(fastifyHelmet, {
    contentSecurityPolicy: { useDefaults: false, directives: CONTENT_POLICY },
    strictTransportSecurity: https && { includeSubDomains: false },
    xFrameOptions: { action: "deny" },
  });

  app.route({
    method: ["GET", "POST"],
    url: "/graphql",
    async onRequest({ headers: { origin }, host }, reply) {
      reply.header("cache-control", "no-store");
      if (!origin || [PUBLIC_URL, `http://${host}`, `https://${host}`].includes(origin)) return;
      const refusal = failure("FORBIDDEN", "Pages of other sites cannot call this API.");
      return reply.code(403).send({ errors: [refusal] });
    },
    handler: fastifyApolloHandler(apollo, { context: visitsFromCookies(sessions, { https }) }),
  });
  await serveWeb(app, webRoot);
  app.addHook("onClose", () => apollo.stop());

  await app.listen(listen);
  return { stop: () => app.close() };
}
