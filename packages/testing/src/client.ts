export interface ApiError {
  readonly message: string;
  readonly extensions: Record<string, unknown>;
}

export interface Answer {
  readonly status: number;
  readonly headers: Headers;
  readonly data?: Record<string, unknown> | null;
  readonly errors?: ApiError[];
}

/** A browser as the API sees it: it keeps its session cookie. */
export function createClient(url: string, cookie = "") {
  const client = {
    url,
    cookie,

    async send(query: string, variables = {}, headers = {}): Promise<Answer> {
      const response = await fetch(`${client.url}/graphql`, {
        method: "POST",
        headers: { "content-type": "application/json", cookie: client.cookie, ...headers },
        body: JSON.stringify({ query, variables }),
      });
      client.cookie = response.headers.getSetCookie().at(-1)?.split(";")[0] ?? client.cookie;
      const body = (await response.json()) as Pick<Answer, "data" | "errors">;
      return { status: response.status, headers: response.headers, ...body };
    },

    /** The value of the operation's first field. Any error is thrown. */
    async ask(query: string, variables = {}): Promise<unknown> {
      const { data, errors } = await client.send(query, variables);
      if (errors) throw new Error(JSON.stringify(errors));
      return Object.values(data ?? {})[0];
    },

    /** The first error's message and extensions. Success is thrown. */
    async refused(query: string, variables = {}): Promise<Record<string, unknown>> {
      const { data, errors: [error] = [] } = await client.send(query, variables);
      if (!error) throw new Error(`Expected a refusal, but got ${JSON.stringify(data)}`);
      return { message: error.message, ...error.extensions };
    },
  };
  return client;
}
