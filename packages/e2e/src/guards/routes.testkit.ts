import { openSocket } from "../table.testkit.ts";

async function post({ url, cookie }, body) {
  const response = await fetch(`${url}/graphql`, {
    method: "POST",
    headers: { "content-type": "application/json", cookie },
    body: JSON.stringify(body),
  });
  const text = await response.text();
  // Apollo ends its answers with a line break.
  return { ...JSON.parse(text), short: !text.endsWith("\n") };
}

/** The three ways to send an operation. None of them changes the client's cookie. */
export function openRoutes() {
  const sockets = new Map();
  return {
    ROUTES: {
      // A body with `extensions` is always left to Apollo, and teaches the short route its document.
      Apollo: (client, query, variables) => post(client, { query, variables, extensions: {} }),
      "the short route": (client, query, variables) => post(client, { query, variables }),
      "a WebSocket"(client, query, variables) {
        if (!sockets.has(client)) sockets.set(client, openSocket(client));
        return sockets.get(client).first(query, variables);
      },
    },
    close: () => Promise.allSettled([...sockets.values()].map((socket) => socket.close())),
  };
}
