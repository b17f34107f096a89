import { readFile } from "node:fs/promises";
import { join, sep } from "node:path";
import fastifyStatic from "@fastify/static";
import type { FastifyInstance } from "fastify";
import { previewTags } from "./preview.ts";

/** Has the browser fetch a page's own scripts beside the main one, instead of after it. */
async function preloadTags(root: string, url: string): Promise<string> {
  const pages: { address: string; scripts: string[] }[] = JSON.parse(
    await readFile(join(root, "pages.json"), "utf8"),
  );
  const { scripts = [] } = pages.find(({ address }) => new RegExp(address).test(url)) ?? {};
  return scripts
    .map((script) => `<link rel="modulepreload" fetchpriority="low" href="/${script}" />`)
    .join("");
}

/** Serves the built web client. Any page address gets index.html, and the client routes it. */
export async function serveWeb(
  app: FastifyInstance,
  root: string,
  publicUrl?: string,
): Promise<void> {
  await app.register(fastifyStatic, {
    root,
    // The front page gets its preview below, like any other.
    allowedPath: (path) => path !== "/",
    preCompressed: true,
    cacheControl: false,
    setHeaders(reply, path) {
      // An asset's name holds its hash, so it never changes.
      const isAsset = path.slice(root.length).includes(`${sep}assets${sep}`);
      reply.header("cache-control", isAsset ? "public, max-age=31536000, immutable" : "no-cache");
    },
  });
  app.setNotFoundHandler(async (request, reply) => {
    // Browsers ask for it beside anything that is no page.
    if (request.url === "/favicon.ico") return reply.redirect("/icon-192.png");
    const isRead = request.method === "GET" || request.method === "HEAD";
    const isPage = !/^\/(assets\/|api\/|export\/|metrics\b|[^/?]*\.\w+(\?|$))/.test(request.url);
    if (!isRead || !isPage)
      return reply.code(404).send({ message: "There is nothing at this address." });
    const page = await readFile(join(root, "index.html"), "utf8");
    const preview = previewTags(publicUrl ?? `${request.protocol}://${request.host}`, request.url);
    reply.type("text/html; charset=utf-8").header("cache-control", "no-cache");
    return page.replace("</head>", `${await preloadTags(root, request.url)}${preview}</head>`);
  });
}
