import { StringDecoder } from "node:string_decoder";
import { currentTrail } from "@tixy/events";
import { type Dispatcher, Pool } from "undici";
import { HEADERS, type Origin } from "./caller.ts";
import { unavailable } from "./errors.ts";
import { WAITS } from "./limits.ts";
import type { Logger } from "./log.ts";
import { OVER_REPLICAS } from "./replicas.ts";
import { type Environment, readSettings, setting } from "./settings.ts";
import type { Batch } from "./short-route.ts";

const TIMEOUT_MS = WAITS.service * 1000;

export interface Reply<Body> {
  readonly body: Body;
  readonly headers: Record<string, string | string[] | undefined>;
}

/** The way to one service. */
export interface Link {
  /** Like `postBatch`, it throws UNAVAILABLE if the service does not answer. */
  post<Body>(path: string, body: unknown, from?: Origin): Promise<Reply<Body>>;
  postBatch(batch: Batch, onAnswer: (run: number, answer: string) => void): Promise<void>;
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
    ...OVER_REPLICAS,
    connect: { ...OVER_REPLICAS.connect, socketPath, timeout: TIMEOUT_MS },
    headersTimeout: TIMEOUT_MS,
    bodyTimeout: TIMEOUT_MS,
  });

  async function send<Answer>(
    { path, body, headers }: { path: string; body: unknown; headers?: object },
    read: (response: Dispatcher.ResponseData) => Promise<Answer>,
  ): Promise<Answer> {
    try {
      const response = await pool.request({
        method: "POST",
        path,
        headers: { "content-type": "application/json", [HEADERS.secret]: secret, ...headers },
        body: JSON.stringify(body),
      });
      const answer = await read(response);
      // GraphQL answers 400 to a variable that a service's own scalar refuses.
      const understood = path === "/graphql" && response.statusCode === 400;
      if (response.statusCode !== 200 && !understood)
        throw new Error(`HTTP ${response.statusCode}`);
      return answer;
    } catch (err) {
      log.warn({ err }, `The ${service} service does not answer`);
      throw unavailable();
    }
  }

  return {
    post<Body>(path: string, body: unknown, from?: Origin) {
      const trail = currentTrail();
      const headers = {
        [HEADERS.origin]: from && JSON.stringify(from),
        [HEADERS.requestId]: trail?.requestId,
        [HEADERS.traceparent]: trail?.traceparent,
      };
      return send({ path, body, headers }, async (response) => ({
        body: (await response.body.json()) as Body,
        headers: response.headers,
      }));
    },

    postBatch: (body, onAnswer) =>
      send({ path: "/short", body }, async (response) => {
        if (response.statusCode !== 200) return response.body.dump();
        const decoder = new StringDecoder();
        let rest = "";
        for await (const chunk of response.body) {
          const lines = (rest + decoder.write(chunk)).split("\n");
          rest = lines.pop() ?? "";
          for (const line of lines)
            onAnswer(Number.parseInt(line, 10), line.slice(line.indexOf(" ") + 1));
        }
      }),

    async isReady() {
      const response = await pool.request({ method: "GET", path: "/readyz" }).catch(() => null);
      await response?.body.dump();
      return response?.statusCode === 200;
    },

    close: () => pool.close(),
  };
}
