import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { createClient, eventually, getPort, newDatabase } from "@tixy/testing";
import pg from "pg";
import * as P from "../player.testkit.ts";
import { runTixy } from "../site.testkit.ts";
import { openSocket } from "../table.testkit.ts";

const spans = [];
const collector = createServer(async (request, response) => {
  const { resourceSpans } = await json(request);
  spans.push(...resourceSpans.flatMap(({ scopeSpans }) => scopeSpans[0].spans));
  response.end("{}");
});
let site, url, metricsUrl, databaseUrl, player;

beforeAll(async () => {
  await once(collector.listen(0, "127.0.0.1"), "listening");
  const METRICS_PORT = String(await getPort());
  metricsUrl = `http://127.0.0.1:${METRICS_PORT}/metrics`;
  databaseUrl = await newDatabase();
  site = runTixy(["start"], {
    DATABASE_URL: databaseUrl,
    PORT: "0",
    METRICS_PORT,
    LOG_LEVEL: "debug",
    OTEL_EXPORTER_OTLP_ENDPOINT: `http://127.0.0.1:${collector.address().port}/`,
    OTEL_BSP_SCHEDULE_DELAY: "100",
  });
  [, url] = await site.prints(/ready at (\S+)/);
  player = await P.signUp(createClient(url));
});
afterAll(async () => {
  await site.stop();
  collector.close();
});

const logLines = () =>
  site
    .output()
    .split("\n")
    .slice(0, -1)
    .filter((line) => line.startsWith("{"))
    .map((line) => JSON.parse(line));

test.each(["Apollo", "the short route"])(
  "one request id and one trace follow a request through %s and its events",
  async () => {
    const { id } = await player.ask(P.START);
    const { headers } = await player.send(P.ABANDON, { gameId: id }, { "x-request-id": "mine" });
    const requestId = headers.get("x-request-id");
    expect(requestId).toMatch(/^[\da-f-]{36}$/);
    const path = expect.arrayContaining(["gateway", "game", "leaderboard", "pips"]);
    const attribute = (span, name) =>
      span.attributes.find(({ key }) => key === name).value.stringValue;
    const traced = () => spans.filter((span) => attribute(span, "tixy.request_id") === requestId);

    await eventually(async () => {
      const logged = logLines().filter((line) => line.requestId === requestId);
      expect(logged.map(({ service }) => service)).toEqual(path);
      expect(traced().map((span) => attribute(span, "tixy.service"))).toEqual(path);
    });
    const step = (service) => traced().find((span) => attribute(span, "tixy.service") === service);
    expect(new Set(traced().map(({ traceId }) => traceId)).size).toBe(1);
    expect(step("game").parentSpanId).toBe(step("gateway").spanId);
    expect(step("pips").parentSpanId).toBe(step("game").spanId);
  },
);

test("metrics count operations by root field, whatever names and paths clients send", async () => {
  for (const name of ["MadeUp1", "MadeUp2"]) {
    await player.send(`query ${name} { ${name}: luckyDie { face } }`);
    await player.send(`{ ${name} }`);
    await fetch(`${url}/${name}`);
    await fetch(`${url}/api/v1/boards/${name}`);
    await player.send(P.ROLL, { gameId: name, move: 0 });
  }
  const text = await (await fetch(metricsUrl)).text();
  const value = (name, ...labels) =>
    Number(
      text
        .split("\n")
        .find((line) => [`${name}{`, ...labels].every((part) => line.includes(part)))
        ?.split(" ")[1],
    );
  const count = (...labels) => value("tixy_operation_seconds_count", ...labels);
  expect(text).not.toContain("MadeUp");
  expect(count('"gateway"', '"luckyDie"', '"ok"')).toBe(2);
  expect(count('"gateway"', '"invalid"', '"refused"')).toBe(2);
  expect(count('"gateway"', '"roll"', '"refused"')).toBe(2);
  expect(count('"game"', '"roll"', '"refused"')).toBe(2);
  expect(value("tixy_pool_connections", '"pips"', '"limit"')).toBe(10);
  expect(value("tixy_live_connections")).toBe(0);
  expect(text).toMatch(/^tixy_loop_delay_seconds [\d.]+/m);
});

test("no log line or span holds a password, a token or a seed", async () => {
  const game = await P.playGame(player, "KIDS_YATZY");
  await player.send(P.SIGN_IN, { login: player.name, password: `${P.PASSWORD}!` });
  const written = site.output() + JSON.stringify(spans);
  for (const secret of [P.PASSWORD, player.cookie.split("=")[1], game.seed])
    expect(written).not.toContain(secret);
});

test("what a player types cannot forge a log line", async () => {
  const forged = '\n{"level":60,"msg":"Forged"}\n';
  await player.send(P.SIGN_IN, { login: forged, password: forged });
  await player.send(P.START, { variant: forged });
  await player.send(forged);
  await fetch(`${url}/api/v1/boards/${encodeURIComponent(forged)}`, {
    headers: { "x-request-id": "Forged" },
  });
  await P.playGame(player, "KIDS_YATZY");
  expect(logLines().length).toBeGreaterThan(0);
  expect(logLines().filter(({ msg, requestId }) => [msg, requestId].includes("Forged"))).toEqual(
    [],
  );
});

test("SIGTERM lets the moves under way finish, over HTTP and WebSocket", async () => {
  const games = [await player.ask(P.START), await player.ask(P.START)];
  const socket = openSocket(player);
  const holder = new pg.Client(databaseUrl);
  await holder.connect();
  await holder.query("begin; select from game.games for update");

  const overHttp = player.ask(P.ROLL, P.at(games[0]));
  const overSocket = socket.send(P.ROLL, P.at(games[1]));
  await eventually(async () => {
    const { rows } = await holder.query(
      "select from pg_locks where not granted and pg_backend_pid() = any(pg_blocking_pids(pid))",
    );
    expect(rows).toHaveLength(2);
  });
  const exit = site.stop();
  await site.prints(/Stopping/);
  await holder.end();

  expect((await overHttp).mySeat.move).toBe(1);
  expect(await socket.closedWith()).toBe(1012);
  expect(overSocket.answers).toMatchObject([{ mySeat: { move: 1 } }]);
  expect(await exit).toBe(0);
});
