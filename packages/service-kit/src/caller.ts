import { failure } from "./errors.ts";

/** The player behind a session. */
export interface Viewer {
  readonly id: string;
  readonly guest: boolean;
  /** The guests that have signed in to this account. Other services may not have heard yet. */
  readonly absorbed: readonly string[];
  readonly sessionId: string;
}

export interface Session {
  /** The cookie's value. */
  readonly token: string;
  readonly viewer: Viewer;
}

/** What the gateway tells a service of a request. */
export interface Origin {
  readonly viewer: Viewer | null;
  /** The client's network address. */
  readonly address: string;
}

/** The context of a service's resolvers. */
export interface Caller extends Origin {
  /** Has the gateway set or clear the cookie. The rest of the operation runs as the new viewer. */
  switchSession(session: Session | null): void;
}

export function callerFor(
  { viewer, address }: Origin,
  onSwitch: (session: Session | null) => void,
): Caller {
  return {
    viewer,
    address,
    switchSession(session) {
      // On `this`, because Apollo hands the resolvers a copy of the context.
      Object.assign(this, { viewer: session?.viewer ?? null });
      onSwitch(session);
    },
  };
}

/** Headers between the gateway and the services. None is taken from a client. */
export const HEADERS = {
  secret: "x-tixy-secret",
  origin: "x-tixy-origin",
  session: "x-tixy-session",
  requestId: "x-request-id",
  traceparent: "traceparent",
} as const;

/** Carries the id of a player whose cached sessions are out of date. */
export const SESSIONS_CHANGED = "sessions-changed";

/** Carries the id of a table or player whose subscribers may have something new to see. */
export const CHANGED = "changed";

/** The same for a game, or a player at its table. It concerns only those who ask about games. */
export const MOVED = "moved";

/** Carries the id of a table at which a seat has scored or forfeited. */
export const SCORED = "scored";

/** How often a gateway says again who is connected to it. */
export const PRESENCE_SECONDS = 20;

/** A session ends when it has not been used for this long. */
export const SESSION_DAYS = 366;

export function requireViewer({ viewer }: Origin): Viewer {
  if (!viewer) throw failure("UNAUTHENTICATED", "Sign in, or continue as a guest.");
  return viewer;
}

export function requireAccount(origin: Origin): Viewer {
  const viewer = requireViewer(origin);
  if (viewer.guest) throw failure("ACCOUNT_REQUIRED", "This needs an account. Sign up or sign in.");
  return viewer;
}
