import type { Session, Viewer } from "@tixy/service-kit";
import type { FastifyRequest } from "fastify";

/** One request, as the gateway sees it. Apollo copies this object, so changes go through methods. */
export interface Visit {
  readonly address: string;
  readonly requestId: string;
  viewer(): Viewer | null;
  /** After a sign-in or sign-out: sets the cookie, and runs later fetches as the new viewer. */
  switchSession(session: Session | null): void;
}

export function anonymousVisit({ ip, id }: FastifyRequest): Visit {
  return { address: ip, requestId: id, viewer: () => null, switchSession() {} };
}
