import type { FastifyInstance } from "fastify";
import helmet from "helmet";

const CONTENT_POLICY = {
  defaultSrc: ["'self'"],
  imgSrc: ["'self'", "data:"],
  baseUri: ["'none'"],
  objectSrc: ["'none'"],
  formAction: ["'self'"],
  frameAncestors: ["'none'"],
};

/** Not through @fastify/helmet, which works the headers out anew for every request. */
export function addSecurityHeaders(app: FastifyInstance, { https }: { https: boolean }): void {
  const forDocuments = helmet({
    contentSecurityPolicy: { useDefaults: false, directives: CONTENT_POLICY },
    strictTransportSecurity: https && { includeSubDomains: false },
    xFrameOptions: { action: "deny" },
  });
  app.addHook("onRequest", (request, reply, done) => {
    if (request.method !== "POST") return forDocuments(request.raw, reply.raw, () => done());
    // Every answer to a POST is JSON, which needs only to be taken for nothing else.
    reply.header("x-content-type-options", "nosniff");
    done();
  });
}
