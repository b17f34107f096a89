import type { ApolloServer } from "@apollo/server";
import type { WebSocket } from "@fastify/websocket";
import { failure, type Platform, SIZES, unavailable, type Viewer } from "@tixy/service-kit";
import type { FastifyInstance, FastifyRequest } from "fastify";
import type { ExecutionResult, GraphQLSchema } from "graphql";
import { CloseCode, type SubscribePayload } from "graphql-ws";
import { makeHandler } from "graphql-ws/use/@fastify/websocket";
import { execute } from "../ask.ts";
import { sessionToken } from "../cookie.ts";
import { admitText } from "../guards.ts";
import type { Tokens } from "../tokens.ts";
import { anonymousVisit, type Visit } from "../visit.ts";
import { startPresence } from "./presence.ts";
import { asQuery, follow, topicOf } from "./subscription.ts";
import { createWatchers, sessionsOf } from "./watchers.ts";

/** These answer with a cookie, which a socket cannot set. */
const NEEDS_HTTP = ["continueAsGuest", "signUp", "signIn", "resetPassword"];
const TRY_AGAIN_LATER = 1013;

interface Parts {
  readonly apollo: ApolloServer<Visit>;
  readonly schema: GraphQLSchema;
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
  live(): AsyncGenerator<ExecutionResult>;
}

/** Serves graphql-ws. Each operation passes the same checks, and the same Apollo server, as over HTTP. */
export async function socketHandler(
  app: FastifyInstance,
  platform: Platform,
  { apollo, schema, sessions }: Parts,
) {
  const watchers = await createWatchers(platform.live);
  const presence = startPresence(platform);
  const socketsAt = new Map<string, number>();
  app.addHook("onClose", async () => {
    watchers.stop();
    await presence.stop();
  });

  async function viewerOf(request: FastifyRequest): Promise<Viewer | null> {
    const token = sessionToken(request);
    return token ? (await sessions.resolve(token)).viewer : null;
  }

  /** Closes the socket instead, and gives nothing, if its session has ended. */
  async function run(
    line: Line,
    operation: SubscribePayload,
  ): Promise<ExecutionResult | undefined> {
    const viewer = await viewerOf(line.request).catch(() => undefined);
    if (viewer === undefined) return { errors: [unavailable()] };
    if (viewer?.id !== line.viewerId)
      return void line.socket.close(CloseCode.Forbidden, "Signed out");
    return execute(apollo, { ...anonymousVisit(line.request), viewer: () => viewer }, operation);
  }

  const handler = makeHandler<Record<string, unknown>, Line>({
    isProd: true,

    async onConnect({ extra: line }) {
      const { socket, request } = line;
      const viewer = await viewerOf(request).catch(() => undefined);
      const open = (socketsAt.get(request.ip) ?? 0) + 1;
      if (viewer === undefined || open > SIZES.socketsPerAddress)
        return socket.close(TRY_AGAIN_LATER);
      if (socket.readyState !== socket.OPEN) return;
      line.viewerId = viewer?.id;
      socketsAt.set(request.ip, open);
      if (viewer) presence.count(viewer.id, 1);
      socket.once("close", () => {
        const left = (socketsAt.get(request.ip) ?? 1) - 1;
        if (left > 0) socketsAt.set(request.ip, left);
        else socketsAt.delete(request.ip);
        if (viewer) presence.count(viewer.id, -1);
      });
    },

    onSubscribe({ extra, subscriptions }, _id, payload) {
      const line = extra as Line;
      try {
        if (Object.keys(subscriptions).length > SIZES.operationsPerSocket) {
          throw failure(
            "BAD_USER_INPUT",
            `A socket runs at most ${SIZES.operationsPerSocket} operations at once.`,
          );
        }
        const { document, fields } = admitText(schema, payload);
        const [field] = fields;
        if (NEEDS_HTTP.includes(field?.name ?? "")) {
          throw failure("BAD_USER_INPUT", `Send ${field?.name} over HTTP, since it sets a cookie.`);
        }
        const contextValue: Runner = {
          once: async () => (await run(line, payload)) ?? {},
          live() {
            const query = { ...payload, query: asQuery(document) };
            const topics = field
              ? [topicOf(field, line.viewerId), sessionsOf(line.viewerId ?? "")]
              : [];
            return follow(watchers.watch(topics), () => run(line, query));
          },
        };
        return { schema, document, operationName: payload.operationName, contextValue };
      } catch (error) {
        return [failure("BAD_USER_INPUT", (error as Error).message)];
      }
    },

    execute: ({ contextValue }) => (contextValue as Runner).once(),
    subscribe: ({ contextValue }) => (contextValue as Runner).live(),
  });

  return (socket: WebSocket, request: FastifyRequest): void => {
    handler.call(app, socket, request);
    // A bad frame is the client's fault, and ws closes the socket for it. Both plugins would log it.
    socket.removeAllListeners("error").on("error", () => {});
  };
}
