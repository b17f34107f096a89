import type { GraphQLDataSource } from "@apollo/gateway";
import { HEADERS, type Link, unavailable } from "@tixy/service-kit";
import { busy, type Capacity } from "./capacity.ts";
import type { Visit } from "./visit.ts";

type Response = Awaited<ReturnType<GraphQLDataSource["process"]>>;

/** Sends Apollo's fetches to one service, as the visit's viewer. No header of the client's goes. */
export function subgraphAt(service: string, link: Link, capacity: Capacity): GraphQLDataSource {
  return {
    async process({ request: { query, variables }, context }) {
      const visit = context as Visit;
      if (visit.fetched) return visit.fetched as Response;
      const from = { viewer: visit.viewer(), address: visit.address };
      const sent = capacity(service, () =>
        link.post<Response>("/graphql", { query, variables }, from),
      );
      if (!sent) return { errors: [busy().toJSON()] };
      const reply = await sent.catch(() => null);
      if (!reply) return { errors: [unavailable().toJSON()] };
      const session = reply.headers[HEADERS.session];
      if (session) visit.switchSession(JSON.parse(String(session)));
      return reply.body;
    },
  };
}
