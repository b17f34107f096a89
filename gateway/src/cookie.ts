import { SESSION_DAYS, type Viewer } from "@tixy/service-kit";
import type { FastifyReply, FastifyRequest } from "fastify";
import type { Tokens } from "./tokens.ts";
import { anonymousVisit, type Visit } from "./visit.ts";

const COOKIE = "tixy_session";

export const sessionToken = (request: FastifyRequest) => request.cookies[COOKIE];

/** Reads each request's session from its cookie, and keeps the cookie in step with the session. */
export function visitsFromCookies(sessions: Tokens<Viewer>, { https }: { https: boolean }) {
  return async (request: FastifyRequest, reply: FastifyReply): Promise<Visit> => {
    const secure = https || request.protocol === "https";
    const attributes = { path: "/", httpOnly: true, sameSite: "lax", secure } as const;
    const keep = (token: string) =>
      reply.setCookie(COOKIE, token, { ...attributes, maxAge: SESSION_DAYS * 24 * 60 * 60 });

    // A dead cookie is left alone: clearing it could undo a sign-in that another tab has just made.
    const token = sessionToken(request);
    const resolved = token ? await sessions.resolve(token) : undefined;
    if (token && resolved?.renewed) keep(token);
    let viewer = resolved?.viewer ?? null;

    return {
      ...anonymousVisit(request),
      viewer: () => viewer,
      switchSession(session) {
        if (viewer) sessions.forget(viewer.id);
        viewer = session?.viewer ?? null;
        if (session) keep(session.token);
        else reply.clearCookie(COOKIE, attributes);
      },
    };
  };
}
