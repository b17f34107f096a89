import { subscribe } from "node:diagnostics_channel";
import type { IncomingMessage, Server } from "node:http";
import { ApolloServer, type ApolloServerOptions } from "@apollo/server";
import { startStandaloneServer } from "@apollo/server/standalone";

export interface Viewer {
  readonly player: string;
}

// Node closes an idle connection after five seconds, which can be just as the gateway sends on it at
// the start of a turn. Apollo's standalone server has no option for that.
subscribe("http.server.request.start", (message) => {
  (message as { server: Server }).server.keepAliveTimeout = 120_000;
});

/** Apollo Server with its defaults, on PORT. */
export async function serveStock(
  options: ApolloServerOptions<Viewer>,
  viewerOf: (request: IncomingMessage) => Viewer,
): Promise<void> {
  const { url } = await startStandaloneServer(new ApolloServer(options), {
    listen: { host: "127.0.0.1", port: Number(process.env.PORT) },
    context: async ({ req }) => viewerOf(req),
  });
  console.log(`Listening at ${url}`);
}
