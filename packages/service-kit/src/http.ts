import { beginStep, type Trail } from "@tixy/events";
import Fastify, {
  type FastifyBaseLogger,
  type FastifyInstance,
  type FastifyReply,
  type FastifyRequest,
  type FastifyServerOptions,
  LogController,
} from "fastify";

/** A TCP port, or the path of a socket. */
export type Listen = { readonly host: string; readonly port: number } | { readonly path: string };

const GRACE_MS = 15_000;

/** Node waits for a connection that is open but quiet, such as a browser's spare one. */
function closeOnceDrained(app: FastifyInstance): void {
  let inProgress = 0;
  app.server.on("request", (_request, response) => {
    inProgress++;
    response.once("close", () => inProgress--);
  });
  app.addHook("preClose", async () => {
    const deadline = performance.now() + GRACE_MS;
    const watch = setInterval(() => {
      if (inProgress === 0 || performance.now() > deadline) app.server.closeAllConnections();
    }, 20).unref();
    app.server.once("close", () => clearInterval(watch));
  });
}

/** A server with the two health routes that every process answers. */
export function createServer(
  log: FastifyBaseLogger,
  isReady: () => Promise<boolean>,
  options: FastifyServerOptions = {},
): FastifyInstance {
  const app = Fastify({
    loggerInstance: log,
    logController: new LogController({ disableRequestLogging: true }),
    // The log adds the request's id by itself, so no request needs a logger of its own.
    childLoggerFactory: (logger) => logger,
    ...options,
  });
  closeOnceDrained(app);
  app.get("/healthz", async () => ({ status: "ok" }));
  app.get("/readyz", async (_request, reply) => {
    const ready = await isReady().catch(() => false);
    return reply.code(ready ? 200 : 503).send({ status: ready ? "ok" : "unavailable" });
  });
  return app;
}

/** Runs each request that `trailOf` gives a trail for as a step on that trail. */
export function followRequests(
  app: FastifyInstance,
  service: string,
  trailOf: (request: FastifyRequest, reply: FastifyReply) => Trail | undefined,
): void {
  // After the body is read, since reading it would lose the asynchronous context.
  app.addHook("preValidation", (request, reply, done) => {
    const trail = trailOf(request, reply);
    if (!trail) return done();
    const name = `${request.method} ${request.routeOptions.url}`;
    beginStep(trail, { name, service, kind: "SERVER" }, (span) => {
      request.log.debug(name);
      reply.raw.once("close", () => {
        span.setAttribute("http.response.status_code", reply.statusCode).end();
      });
      done();
    });
  });
}
