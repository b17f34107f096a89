import dns from "node:dns";
import { once } from "node:events";
import { createServer } from "node:http";
import { jest } from "@jest/globals";
import { getPort } from "@tixy/testing";
import { openLink } from "./links.ts";
import { createLog } from "./log.ts";

// Only Linux answers on all of 127.0.0.0/8.
(process.platform === "linux" ? test : test.skip)(
  "calls reach each replica behind a name, and pass over a dead one",
  async () => {
    const port = await getPort();
    const [dead, ...alive] = ["127.0.0.4", "127.0.0.2", "127.0.0.3"];
    const servers = alive.map((host) =>
      createServer((_request, response) => response.end(`"${host}"`)).listen(port, host),
    );
    await Promise.all(servers.map((server) => once(server, "listening")));
    const answer = () => [dead, ...alive].map((address) => ({ address, family: 4 }));
    const lookup = jest.spyOn(dns, "lookup");
    lookup.mockImplementation((_name, _options, done) => setImmediate(done, null, answer()));

    const link = openLink("game", { GAME_URL: `http://game:${port}` }, "", createLog("silent"));
    const replies = await Promise.all(Array.from({ length: 60 }, () => link.post("/calls/x", {})));
    lookup.mockRestore();
    await link.close();
    for (const server of servers) server.close();
    expect(new Set(replies.map(({ body }) => body))).toEqual(new Set(alive));
  },
);
