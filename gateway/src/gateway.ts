import { randomUUID } from "node:crypto";
import fastifyCookie from "@fastify/cookie";
import {
  createServer,
  failure,
  followRequests,
  HEADERS,
  type Listen,
  type Platform,
  readSettings,
  SIZES,
  serveMetrics,
  setting,
  timeRequests,
  type Viewer,
  WAITS,
} from "@tixy/service-kit";
import type { FastifyReply, FastifyRequest } from "fastify";
import { z } from "zod";
import { addressOf } from "./address.ts";
import { asking } from "./ask.ts";
import { createCapacity } from "./capacity.ts";
import { visitsFromCookies } from "./cookie.ts";
import { serveExport } from "./export.ts";
import { startGraph } from "./graph.ts";
import { answerError } from "./http-errors.ts";
import { graphqlHandler } from "./http-graphql.ts";
import { serveSockets } from "./live/sockets.ts";
import { restApi } from "./rest/routes.ts";
import { addSecurityHeaders } from "./security-headers.ts";
import { createTokens } from "./tokens.ts";
import { serveWeb } from "./web.ts";

const proxy = z.union(
  [z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()],
  "must list the proxies' addresses or ranges, such as 127.0.0.1, 10.0.0.0/8",
);

export async function startGateway(platform: Platform, listen: Listen, webRoot: string) {
  const { PUBLIC_URL, TRUST_PROXY, METRICS_PORT } = readSettings(
    {
      PUBLIC_URL: setting.siteUrl.optional(),
      METRICS_PORT: setting.port.optional(),
      TRUST_PROXY: setting.list.pipe(z.array(proxy)).optional(),
    },
    platform.environment,
  );
  const https = PUBLIC_URL?.startsWith("https:") ?? false;
  const log = platform.log.child({ service: "gateway" });
  const capacity = createCapacity();
  const graph = await startGraph({ ...platform, log }, capacity);
  const sessions = await createTokens<Viewer>("session", platform, capacity);
  const visitOf = visitsFromCookies(sessions, { https });
  const keys = await createTokens("apiKey", platform, capacity);
  const parts = { ask: asking(graph), limits: platform.limits };

  const isReady = async () =>
    (await Promise.all(graph.links.map((link) => link.isReady()))).every(Boolean);
  const app = createServer(log, isReady, {
    bodyLimit: SIZES.bodyBytes,
    requestTimeout: WAITS.request * 1000,
    trustProxy: TRUST_PROXY ?? false,
  });
  app.setErrorHandler(answerError);
  await app.register(fastifyCookie);
  addSecurityHeaders(app, { https });

  timeRequests(app, platform.metrics.of("gateway"));
  followRequests(app, "gateway", (request, reply) => {
    if (request.ws || !/^\/(graphql|api\/|export\/)/.test(request.routeOptions.url ?? ""))
      return undefined;
    const requestId = randomUUID();
    reply.header(HEADERS.requestId, requestId);
    return { requestId };
  });

  const graphql = {
    url: "/graphql",
    async onRequest(request: FastifyRequest, reply: FastifyReply) {
      const {
        headers: { origin },
        host,
      } = request;
      reply.header("cache-control", "no-store");
      await platform.limits.take("operationsPerAddress", addressOf(request));
      if (!origin || [PUBLIC_URL, `http://${host}`, `https://${host}`].includes(origin)) return;
      throw failure(
        "FORBIDDEN",
        "Pages of other sites cannot call /graphql. They can use /api/v1.",
      );
    },
    handler: graphqlHandler(graph, visitOf),
  };
  const wsHandler = await serveSockets(app, { ...platform, log }, { graph, sessions });
  app.route({ ...graphql, method: "POST" });
  app.route({ ...graphql, method: "GET", wsHandler });
  await app.register((api) => restApi(api, { ...parts, keys }), { prefix: "/api/v1" });
  serveExport(app, { ...parts, visitOf });
  await serveWeb(app, webRoot, PUBLIC_URL);
  app.addHook("onClose", () => graph.apollo.stop());

  const inner = createServer(log, isReady);
  serveMetrics(inner, platform.metrics);
  if (METRICS_PORT) await inner.listen({ ...listen, port: METRICS_PORT });
  await app.listen(listen);
  return { stop: async () => void (await Promise.all([app.close(), inner.close()])) };
}
