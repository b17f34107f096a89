import { setTimeout as sleep } from "node:timers/promises";
import { below, type Random } from "@tixy/strategy";
import { createClient } from "graphql-ws";
import { postJson, socketWith } from "../rig/client.ts";
import { until } from "./patience.ts";

const RECONNECT_MS = 400;

/** A refusal promises that nothing has changed. An unknown outcome promises nothing. */
export type Outcome<Value> =
  | { readonly is: "acknowledged"; readonly value: Value }
  | { readonly is: "refused"; readonly code: string }
  | { readonly is: "unknown" };

interface Answer {
  readonly data?: object;
  readonly errors?: { extensions: { code: string } }[];
}

export type Caller = ReturnType<typeof createCaller>;

/** One player's browser. Each request goes to any of the gateways. */
export function createCaller(
  urls: readonly string[],
  random: Random,
  note: (outcome: string) => void,
) {
  let cookie = "";
  const anyUrl = () => String(urls[below(urls.length, random)]);

  async function send<Value>(query: string, variables: object): Promise<Outcome<Value>> {
    const url = `${anyUrl()}/graphql`;
    const reply = await postJson<Answer>(url, { query, variables }, { cookie }).catch(
      () => undefined,
    );
    cookie = reply?.cookie || cookie;
    const code = reply ? reply.answer.errors?.[0]?.extensions.code : "UNAVAILABLE";
    if (!code) return { is: "acknowledged", value: Object.values(reply?.answer.data ?? {})[0] };
    if (code === "INTERNAL_SERVER_ERROR") note("internal error");
    return ["UNAVAILABLE", "INTERNAL_SERVER_ERROR"].includes(code)
      ? { is: "unknown" }
      : { is: "refused", code };
  }

  /** Sends an operation again until its outcome is known, and tells `each` of every try. */
  function settle<Value>(query: string, variables = {}, each?: (tried: Outcome<Value>) => void) {
    return until(`an answer to ${query} with ${JSON.stringify(variables)}`, async () => {
      const tried = await send<Value>(query, variables);
      note(tried.is);
      each?.(tried);
      return tried.is !== "unknown" && tried;
    });
  }

  /** Follows a subscription as the web client does, connecting again to any gateway, until `isLast`. */
  function follow<Value>(
    query: string,
    variables: Record<string, unknown>,
    isLast: (value: Value) => boolean,
  ) {
    const socket = createClient({
      url: () => `${anyUrl().replace("http", "ws")}/graphql`,
      webSocketImpl: socketWith({ headers: { cookie } }),
      retryAttempts: Number.POSITIVE_INFINITY,
      shouldRetry: () => true,
      retryWait: () => sleep(RECONNECT_MS),
    });
    let heardLast = false;
    socket.subscribe(
      { query, variables },
      {
        next({ data }) {
          const value = Object.values(data ?? {})[0] as Value | null;
          if (value && isLast(value)) heardLast = true;
        },
        error() {},
        complete() {},
      },
    );
    return {
      heardLast: async () => heardLast,
      stop: () => Promise.resolve(socket.dispose()).catch(() => {}),
    };
  }

  return {
    follow,
    settle,
    /** For what the site has no reason to refuse, however often it is sent. */
    async ask<Value>(query: string, variables = {}, each?: () => void): Promise<Value> {
      const outcome = await settle<Value>(query, variables, each);
      if (outcome.is === "acknowledged") return outcome.value;
      throw new Error(`${outcome.code} for ${query} with ${JSON.stringify(variables)}`);
    },
  };
}
