import { randomUUID } from "node:crypto";
import Fastify, {
  type FastifyBaseLogger,
  type FastifyInstance,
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
    genReqId: () => randomUUID(),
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
