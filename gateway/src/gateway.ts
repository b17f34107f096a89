import { fastifyApolloHandler } from "@as-integrations/fastify";
import fastifyCookie from "@fastify/cookie";
import fastifyHelmet from "@fastify/helmet";
import fastifyWebsocket from "@fastify/websocket";
import {
  createServer,
  failure,
  type Listen,
  type Platform,
  readSettings,
  SIZES,
  setting,
  type Viewer,
} from "@tixy/service-kit";
import type { FastifyReply, FastifyRequest } from "fastify";
import { handleProtocols } from "graphql-ws";
import { z } from "zod";
import { asking } from "./ask.ts";
import { visitsFromCookies } from "./cookie.ts";
import { serveExport } from "./export.ts";
import { startGraph } from "./graph.ts";
import { answerError } from "./http-errors.ts";
import { socketHandler } from "./live/sockets.ts";
import { restApi } from "./rest/routes.ts";
import { createTokens } from "./tokens.ts";
import { serveWeb } from "./web.ts";

const REQUEST_TIMEOUT_MS = 30_000;

const proxy = z.union(
  [z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()],
  "must list the proxies' addresses or ranges, such as 127.0.0.1, 10.0.0.0/8",
);

const CONTENT_POLICY = {
  defaultSrc: ["'self'"],
  imgSrc: ["'self'", "data:"],
  baseUri: ["'none'"],
  objectSrc: ["'none'"],
  formAction: ["'self'"],
  frameAncestors: ["'none'"],
};

export async function startGateway(platform: Platform, listen: Listen, webRoot: string) {
  const { PUBLIC_URL, TRUST_PROXY } = readSettings(
    {
      PUBLIC_URL: setting.siteUrl.optional(),
      TRUST_PROXY: setting.list.pipe(z.array(proxy)).optional(),
    },
    platform.environment,
  );
  const https = PUBLIC_URL?.startsWith("https:") ?? false;
  const log = platform.log.child({ service: "gateway" });
  const { apollo, links, schema } = await startGraph({ ...platform, log });
  const sessions = await createTokens<Viewer>("session", platform);
  const visitOf = visitsFromCookies(sessions, { https });
  const keys = await createTokens("apiKey", platform);
  const parts = { ask: asking(apollo), limits: platform.limits };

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

  await app.register(fastifyWebsocket, {
    options: { maxPayload: SIZES.bodyBytes, handleProtocols },
  });

  const graphql = {
    url: "/graphql",
    async onRequest({ headers: { origin }, host }: FastifyRequest, reply: FastifyReply) {
      reply.header("cache-control", "no-store");
      if (!origin || [PUBLIC_URL, `http://${host}`, `https://${host}`].includes(origin)) return;
      throw failure(
        "FORBIDDEN",
        "Pages of other sites cannot call /graphql. They can use /api/v1.",
      );
    },
    handler: fastifyApolloHandler(apollo, { context: visitOf }),
  };
  const wsHandler = await socketHandler(app, { ...platform, log }, { apollo, schema, sessions });
  app.route({ ...graphql, method: "POST" });
  app.route({ ...graphql, method: "GET", wsHandler });
  await app.register((api) => restApi(api, { ...parts, keys }), { prefix: "/api/v1" });
  serveExport(app, { ...parts, visitOf });
  await serveWeb(app, webRoot);
  app.addHook("onClose", () => apollo.stop());

  await app.listen(listen);
  return { stop: () => app.close() };
}
