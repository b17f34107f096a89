import { randomBytes } from "node:crypto";
import { clientDocuments } from "@tixy/testing";
import { createClient } from "graphql-ws";
import { Agent, type Dispatcher, request } from "undici";
import WebSocket from "ws";

export const DOCUMENTS = clientDocuments();

const WAITS = { headersTimeout: 30_000, bodyTimeout: 30_000 };
const sharedLine = new Agent(WAITS);
let homes = 0;

/** A loopback address and connections of one's own, since limits count by address. */
export function newHome(): Dispatcher {
  const [high, low] = [Math.floor(homes / 250), homes++ % 250];
  return new Agent({ ...WAITS, localAddress: `127.1.${high % 250}.${low + 1}` });
}

export async function postJson<Answer>(
  url: string,
  body: unknown,
  { cookie, dispatcher = sharedLine }: { cookie?: string; dispatcher?: Dispatcher } = {},
) {
  const headers = { "content-type": "application/json", cookie };
  const response = await request(url, {
    method: "POST",
    headers,
    body: JSON.stringify(body),
    dispatcher,
  });
  const answer = (await response.body.json()) as Answer;
  if (response.statusCode !== 200) throw new Error(JSON.stringify(answer));
  return { answer, cookie: String(response.headers["set-cookie"] ?? "").split(";")[0] };
}

export const socketWith = (options: WebSocket.ClientOptions): unknown =>
  class extends WebSocket {
    constructor(address: string, protocol: string) {
      super(address, protocol, options);
    }
  };

export type Browser = ReturnType<typeof browserAt>;

/** A client of a GraphQL API that costs the load generator little. Any error ends the benchmark. */
export function browserAt(url: string, cookie = "", dispatcher: Dispatcher = sharedLine) {
  return {
    /** The value of the operation's first field. */
    async ask<Value>(query: string | undefined, variables: object = {}): Promise<Value> {
      type Answer = { data: object; errors?: unknown };
      const reply = await postJson<Answer>(
        `${url}/graphql`,
        { query, variables },
        { cookie, dispatcher },
      );
      if (reply.answer.errors) throw new Error(JSON.stringify(reply.answer.errors));
      cookie = reply.cookie || cookie;
      return Object.values(reply.answer.data)[0];
    },

    openSocket(options: WebSocket.ClientOptions = {}) {
      const socket = createClient({
        url: `${url.replace("http", "ws")}/graphql`,
        retryAttempts: 0,
        webSocketImpl: socketWith({ headers: { cookie }, ...options }),
      });
      return {
        /** Gives the way to stop. */
        follow<Value>(
          query: string | undefined,
          variables: Record<string, unknown>,
          onAnswer: (value: Value) => void,
        ) {
          const fail = (error: unknown) => {
            throw new Error(`A subscription failed: ${JSON.stringify(error)}`);
          };
          return socket.subscribe(
            { query: String(query), variables },
            {
              next: ({ data, errors }) =>
                errors ? fail(errors) : onAnswer(Object.values(data ?? {})[0] as Value),
              // A socket that closes, as it does when the site stops, is no refusal.
              error: (error) => Array.isArray(error) && fail(error),
              complete() {},
            },
          );
        },
      };
    },
  };
}

export async function signUp(url: string) {
  const browser = browserAt(url, "", newHome());
  const name = `Bench ${randomBytes(5).toString("hex")}`;
  const form = { name, email: `${name.slice(6)}@example.org`, sharing: true };
  await browser.ask(DOCUMENTS.SignUp, { ...form, password: randomBytes(12).toString("hex") });
  return { ...browser, name };
}
