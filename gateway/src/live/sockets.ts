import { randomUUID } from "node:crypto";
import { setImmediate } from "node:timers/promises";
import fastifyWebsocket, { type WebSocket } from "@fastify/websocket";
import {
  expectedCode,
  failure,
  type Platform,
  registerReading,
  SIZES,
  takeStep,
  unavailable,
  type Viewer,
  WAITS,
} from "@tixy/service-kit";
import type { FastifyInstance, FastifyRequest } from "fastify";
import type { ExecutionResult, GraphQLError } from "graphql";
import { CloseCode, handleProtocols, MessageType, type SubscribePayload } from "graphql-ws";
import { makeHandler } from "graphql-ws/use/@fastify/websocket";
import { addressOf } from "../address.ts";
import { textAdmission } from "../admission.ts";
import { sessionToken } from "../cookie.ts";
import type { Graph } from "../graph.ts";
import type { Tokens } from "../tokens.ts";
import { anonymousVisit } from "../visit.ts";
import { dropIfNotReading, limitSockets } from "./crowding.ts";
import { startPresence } from "./presence.ts";
import { follow, planOf } from "./subscription.ts";
import { createWatchers } from "./watchers.ts";

/** These answer with a cookie, which a socket cannot set. */
const NEEDS_HTTP = ["continueAsGuest", "signUp", "signIn", "resetPassword"];
const RESTARTING = 1012;
const TRY_AGAIN_LATER = 1013;
const STEP = { name: "WebSocket /graphql", service: "gateway", kind: "SERVER" } as const;

interface Parts {
  readonly graph: Graph;
  readonly sessions: Tokens<Viewer>;
}

/** Who opened a socket. That stays so for its whole life: a new session needs a new socket. */
interface Line extends Record<PropertyKey, unknown> {
  viewerId: string | undefined;
  socket: WebSocket;
  request: FastifyRequest;
}

/** How one admitted operation is run, as a query or mutation and as a subscription. */
interface Runner {
  once(): Promise<ExecutionResult>;
  live(): AsyncIterable<never>;
}

/** Sends a finished answer as graphql-ws would. It resolves once the socket has taken it. */
function push(socket: WebSocket, id: string, answer: string): Promise<void> {
  const message = `{"id":${JSON.stringify(id)},"type":"${MessageType.Next}","payload":${answer}}`;
  return new Promise((resolve) => socket.send(message, () => resolve()));
}

/** Serves graphql-ws. Each operation passes the same checks, and takes the same routes, as over HTTP. */
export async function serveSockets(
  app: FastifyInstance,
  platform: Platform,
  { graph, sessions }: Parts,
) {
  const admit = textAdmission(graph.schema);
  const underWay = new Set<Promise<unknown>>();
  await app.register(fastifyWebsocket, {
    options: { maxPayload: SIZES.bodyBytes, handleProtocols },
    // Queries and mutations get their answers first. Clients then connect to another gateway.
    async preClose() {
      await Promise.allSettled(underWay);
      await setImmediate();
      for (const socket of app.websocketServer.clients) socket.close(RESTARTING);
    },
  });
  limitSockets(app);
  registerReading(platform.metrics.of("gateway"), {
    name: "tixy_live_connections",
    help: "Open WebSockets at this gateway",
    read: async () => app.websocketServer.clients.size,
  });

  const watchers = await createWatchers(platform.live);
  const presence = startPresence(platform);
  app.addHook("onClose", async () => {
    watchers.stop();
    await presence.stop();
  });

  async function viewerOf(request: FastifyRequest): Promise<Viewer | null> {
    const token = sessionToken(request);
    return token ? (await sessions.resolve(token)).viewer : null;
  }

  /** Closes the socket instead, and gives nothing, if its session has ended. */
  function run(line: Line, operation: SubscribePayload): Promise<string | undefined> {
    return takeStep({ requestId: randomUUID() }, STEP, async () => {
      const viewer = await viewerOf(line.request).catch(() => undefined);
      if (viewer === undefined) return JSON.stringify({ errors: [unavailable()] });
      if (viewer?.id !== line.viewerId)
        return void line.socket.close(CloseCode.Forbidden, "Signed out");
      return graph.answer({ ...anonymousVisit(line.request), viewer: () => viewer }, operation);
    });
  }

  const handler = makeHandler<Record<string, unknown>, Line>({
    isProd: true,
    connectionInitWaitTimeout: WAITS.connectionInit * 1000,

    async onConnect({ extra: line }) {
      const { socket, request } = line;
      const viewer = await viewerOf(request).catch(() => undefined);
      if (viewer === undefined) return socket.close(TRY_AGAIN_LATER);
      if (!viewer || socket.readyState !== socket.OPEN) return;
      line.viewerId = viewer.id;
      presence.count(viewer.id, 1);
      socket.once("close", () => presence.count(viewer.id, -1));
    },

    async onSubscribe({ extra, subscriptions }, id, payload) {
      const line = extra as Line;
      try {
        if (Object.keys(subscriptions).length > SIZES.operationsPerSocket) {
          throw failure(
            "BAD_USER_INPUT",
            `A socket runs at most ${SIZES.operationsPerSocket} operations at once.`,
          );
        }
        await platform.limits.take("operationsPerAddress", addressOf(line.request));
        const { document, fields } = admit(payload);
        const [field] = fields;
        if (NEEDS_HTTP.includes(field?.name ?? "")) {
          throw failure("BAD_USER_INPUT", `Send ${field?.name} over HTTP, since it sets a cookie.`);
        }
        const contextValue: Runner = {
          async once() {
            const answer = run(line, payload);
            underWay.add(answer);
            const text = await answer.finally(() => underWay.delete(answer));
            return { extensions: JSON.parse(text ?? "{}") };
          },
          live() {
            const root = field ?? { name: "", args: {} };
            const { query, topics, seconds } = planOf(graph.schema, document, root, line.viewerId);
            const look = () => run(line, { ...payload, query });
            return follow(watchers.watch(topics, seconds), look, (text) =>
              push(line.socket, id, text),
            );
          },
        };
        const { operationName } = payload;
        return { schema: graph.schema, document, operationName, contextValue };
      } catch (error) {
        if (expectedCode(error) === "RATE_LIMITED") return [error as GraphQLError];
        return [failure("BAD_USER_INPUT", (error as Error).message)];
      }
    },

    execute: ({ contextValue }) => (contextValue as Runner).once(),
    subscribe: ({ contextValue }) => (contextValue as Runner).live(),
    // A finished answer travels as `extensions`, where graphql-ws leaves its errors alone.
    onNext: (_context, _id, _payload, _args, { extensions }) => extensions,
  });

  return (socket: WebSocket, request: FastifyRequest): void => {
    handler.call(app, socket, request);
    dropIfNotReading(socket);
    // A bad frame is the client's fault, and ws closes the socket for it. Both plugins would log it.
    socket.removeAllListeners("error").on("error", () => {});
    // So would graphql-ws each message to a client that has gone.
    const send = socket.send.bind(socket);
    Object.assign(socket, { send: (data: string, sent: () => void) => send(data, () => sent()) });
  };
}
