import { Pool } from "undici";
import { HEADERS, type Origin } from "./caller.ts";
import { unavailable } from "./errors.ts";
import type { Logger } from "./log.ts";
import { type Environment, readSettings, setting } from "./settings.ts";

const TIMEOUT_MS = 10_000;

export interface Reply<Body> {
  readonly body: Body;
  readonly headers: Record<string, string | string[] | undefined>;
}

/** The way to one service. */
export interface Link {
  /** Throws UNAVAILABLE if the service does not answer. */
  post<Body>(
    path: string,
    body: unknown,
    from?: Origin & { requestId?: string },
  ): Promise<Reply<Body>>;
  isReady(): Promise<boolean>;
  close(): Promise<void>;
}

/** The setting that holds a service's address: `daily-challenge` gives DAILY_CHALLENGE_URL. */
export function addressSetting(service: string): string {
  return `${service.toUpperCase().replaceAll("-", "_")}_URL`;
}

export function openLink(
  service: string,
  environment: Environment,
  secret: string,
  log: Logger,
): Link {
  const name = addressSetting(service);
  const shape = { [name]: setting.url(/^(https?:\/\/|unix:\/)/, "http://127.0.0.1:4001") };
  const address = String(readSettings(shape, environment)[name]);
  const [, socketPath] = /^unix:(.*)/.exec(address) ?? [];
  const pool = new Pool(socketPath ? "http://localhost" : address, {
    connect: { socketPath, timeout: TIMEOUT_MS },
    headersTimeout: TIMEOUT_MS,
    bodyTimeout: TIMEOUT_MS,
  });

  return {
    async post<Body>(path: string, body: unknown, from?: Origin & { requestId?: string }) {
      try {
        const response = await pool.request({
          method: "POST",
          path,
          headers: {
            "content-type": "application/json",
            [HEADERS.secret]: secret,
            [HEADERS.origin]:
              from && JSON.stringify({ viewer: from.viewer, address: from.address }),
            [HEADERS.requestId]: from?.requestId,
          },
          body: JSON.stringify(body),
        });
        const answer = (await response.body.json()) as Body;
        // GraphQL answers 400 to a variable that a service's own scalar refuses.
        const understood = path === "/graphql" && response.statusCode === 400;
        if (response.statusCode !== 200 && !understood)
          throw new Error(`HTTP ${response.statusCode}`);
        return { body: answer, headers: response.headers };
      } catch (err) {
        log.warn({ err, reqId: from?.requestId }, `The ${service} service does not answer`);
        throw unavailable();
      }
    },

    async isReady() {
      const response = await pool.request({ method: "GET", path: "/readyz" }).catch(() => null);
      await response?.body.dump();
      return response?.statusCode === 200;
    },

    close: () => pool.close(),
  };
}
