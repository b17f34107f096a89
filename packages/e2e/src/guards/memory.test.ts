import { once } from "node:events";
import { SIZES } from "@tixy/service-kit";
import { createClient, getPort, newDatabase } from "@tixy/testing";
import WebSocket from "ws";
import * as P from "../player.testkit.ts";
import { runTixy } from "../site.testkit.ts";
import * as T from "../table.testkit.ts";

const HEAP_MB = 256;

let url, site, player, game;
beforeAll(async () => {
  const PORT = String(await getPort());
  url = `http://127.0.0.1:${PORT}`;
  site = runTixy(["start"], {
    PORT,
    DATABASE_URL: await newDatabase(),
    NODE_OPTIONS: `--max-old-space-size=${HEAP_MB}`,
  });
  await site.prints(/is ready/);
  player = await P.asGuest(createClient(url));
  game = await player.ask(P.START);
});
afterEach(async () => {
  game = await P.playOn(player, game, 1);
});
afterAll(async () => {
  expect(await site.stop()).toBe(0);
  expect(/.*("level":50|Internal error).*/.exec(site.output())?.[0]).toBeUndefined();
});

const post = (body) =>
  fetch(`${url}/graphql`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body,
    duplex: "half",
  });
const times = (count, make) => Array.from({ length: count }, (_, n) => make(n));

describe(`in ${HEAP_MB} MB of heap, a game goes on after`, () => {
  test("a body without an end", async () => {
    const chunk = Buffer.alloc(SIZES.bodyBytes, " ");
    let sent = 0;
    async function* body() {
      for (; sent < 2 * HEAP_MB * 2 ** 20; sent += chunk.length) yield chunk;
    }
    // The refusal may be lost, when the connection is closed under a client that is still sending.
    const status = await post(body()).then(
      ({ status }) => status,
      () => 413,
    );
    expect([status, sent < HEAP_MB * 2 ** 20]).toEqual([413, true]);
  });

  test("many documents that are each far larger when parsed", async () => {
    for (let count = 0; count < 150; count++) {
      const query = `{ me { id } } # ${count}${"\n#".repeat(20_000)}`;
      expect(await createClient(url).ask(query)).toBeNull();
    }
  });

  test("variables that are nested too deep for the stack", async () => {
    const query = "query ($on: Date) { board(kind: DAILY, on: $on) { totalCount } }";
    await player.ask(query);
    for (const name of ["on", "unused"]) {
      const variables = `{"${name}":${"[".repeat(30_000)}${"]".repeat(30_000)}}`;
      const response = await post(`{"query":"${query}","variables":${variables}}`);
      expect((await response.json()).errors[0].message).toContain("nested");
    }
  });

  test.each([
    ["one field over and over", `{ ${"me{id}".repeat(9000)} }`, /tokens/],
    [
      "introspection in circles",
      `{ __schema { types { ${"fields { type { ".repeat(20)} name ${"} } ".repeat(20)} } } }`,
      /depth/,
    ],
    [
      "lists within lists",
      "{ me { contacts { player { statistics { scores(variant: TIXY) { total } } } } } }",
      /costs/,
    ],
  ])("%s", async (_, query, cause) => {
    const socket = T.openSocket(player);
    const answers = await Promise.all([
      socket.first(query),
      ...times(10, () => player.send(query)),
    ]);
    for (const { errors } of answers) expect(errors[0].message).toMatch(cause);
    await socket.close();
  });

  test("a socket that sends and never reads", async () => {
    const socket = new WebSocket(`${url}/graphql`, "graphql-transport-ws").on("error", () => {});
    await once(socket, "open");
    socket.send('{"type":"connection_init"}');
    await once(socket, "message");
    socket.pause();
    const ping = JSON.stringify({ type: "ping", payload: { padding: " ".repeat(60_000) } });
    let [sent, broken] = [0, false];
    for (; !broken && sent < HEAP_MB * 2 ** 20; sent += ping.length) {
      broken = Boolean(await new Promise((resolve) => socket.send(ping, resolve)));
    }
    socket.terminate();
    expect([broken, sent < 16 * SIZES.unreadSocketBytes]).toEqual([true, true]);
  });
});
