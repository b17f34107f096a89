// Apollo's gateway as its documentation sets it up, over the subgraphs in SUBGRAPHS.
import { playerOf } from "../moves/peers/games.ts";
import { serveStock } from "./stock-apollo.ts";

process.env.APOLLO_TELEMETRY_DISABLED = "true";
const { ApolloGateway, IntrospectAndCompose, RemoteGraphQLDataSource } = await import(
  "@apollo/gateway"
);

const gateway = new ApolloGateway({
  supergraphSdl: new IntrospectAndCompose({ subgraphs: JSON.parse(String(process.env.SUBGRAPHS)) }),
  buildService: ({ url }) =>
    new RemoteGraphQLDataSource({
      url,
      willSendRequest: ({ request, context }) =>
        request.http?.headers.set("x-player", context.player ?? ""),
    }),
});
await serveStock({ gateway }, ({ headers: { cookie } }) => ({
  player: cookie ? playerOf(cookie, String(process.env.SECRET)) : "",
}));
