import type { Session, Viewer } from "@tixy/service-kit";
import type { FastifyRequest } from "fastify";
import type { FormattedExecutionResult } from "graphql";
import { addressOf } from "./address.ts";

/** One request, as the gateway sees it. Apollo copies this object, so changes go through methods. */
export interface Visit {
  readonly address: string;
  /** The one service's reply, where the short route has fetched it and left the rest to Apollo. */
  readonly fetched?: FormattedExecutionResult | undefined;
  viewer(): Viewer | null;
  /** After a sign-in or sign-out: sets the cookie, and runs later fetches as the new viewer. */
  switchSession(session: Session | null): void;
}

export function anonymousVisit(request: Pick<FastifyRequest, "ip">): Visit {
  return { address: addressOf(request), viewer: () => null, switchSession() {} };
}
