import { below, type Random } from "@tixy/strategy";
import { postJson } from "../rig/client.ts";
import { until } from "./patience.ts";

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

  async function send<Value>(query: string, variables: object): Promise<Outcome<Value>> {
    const url = `${urls[below(urls.length, random)]}/graphql`;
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

  return {
    settle,
    /** For what the site has no reason to refuse, however often it is sent. */
    async ask<Value>(query: string, variables = {}, each?: () => void): Promise<Value> {
      const outcome = await settle<Value>(query, variables, each);
      if (outcome.is === "acknowledged") return outcome.value;
      throw new Error(`${outcome.code} for ${query} with ${JSON.stringify(variables)}`);
    },
  };
}
