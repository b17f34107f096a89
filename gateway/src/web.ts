import { sep } from "node:path";
import fastifyStatic from "@fastify/static";
import type { FastifyInstance } from "fastify";

/** Serves the built web client. Any page address gets index.html, and the client routes it. */
export async function serveWeb(app: FastifyInstance, root: string): Promise<void> {
  await app.register(fastifyStatic, {
    root,
    preCompressed: true,
    cacheControl: false,
    setHeaders(reply, path) {
      // An asset's name holds its hash, so it never changes.
      const isAsset = path.slice(root.length).includes(`${sep}assets${sep}`);
      reply.header("cache-control", isAsset ? "public, max-age=31536000, immutable" : "no-cache");
    },
  });
  app.setNotFoundHandler((request, reply) => {
    const isRead = request.method === "GET" || request.method === "HEAD";
    const isPage = !/^\/(assets\/|api\/|export\/|metrics\b|[^/]*\.\w+(\?|$))/.test(request.url);
    if (isRead && isPage) return reply.sendFile("index.html");
    return reply.code(404).send({ message: "There is nothing at this address." });
  });
}
