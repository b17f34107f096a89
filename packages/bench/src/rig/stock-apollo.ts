import type { IncomingMessage } from "node:http";
import { ApolloServer, type ApolloServerOptions } from "@apollo/server";
import { startStandaloneServer } from "@apollo/server/standalone";

export interface Viewer {
  readonly player: string;
}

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
