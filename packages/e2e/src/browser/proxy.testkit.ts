import { once } from "node:events";
import { createServer, type IncomingMessage, request } from "node:http";

type Answer = { status?: number; type: string; body: string };

/**
 * Stands before a site and answers in its place where `standIn` has an answer. A page's own routes
 * cannot do that for what its service worker fetches.
 */
export async function startProxy(
  siteUrl: string,
  standIn: (asked: IncomingMessage) => Answer | false,
) {
  const server = createServer((asked, response) => {
    const answer = standIn(asked);
    if (answer) {
      response.writeHead(answer.status ?? 200, { "content-type": answer.type }).end(answer.body);
      return;
    }
    const { url: path, method, headers } = asked;
    const passed = request(siteUrl, { path, method, headers }, (given) =>
      given.pipe(response.writeHead(given.statusCode, given.headers)),
    );
    asked.pipe(passed.on("error", () => response.destroy()));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    stop: () => server.close().closeAllConnections(),
  };
}
