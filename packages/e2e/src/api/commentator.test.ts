import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { eventually } from "@tixy/testing";
import { startTestSite } from "../site.testkit.ts";
import * as T from "../table.testkit.ts";

const remarks = async (reader, table) =>
  (await reader.ask(T.CHAT, table)).messages
    .filter(({ kind }) => kind === "COMMENTARY")
    .map(({ text }) => text);

test("out of the box it calls the finish by name, and only where the host has turned it on", async () => {
  const site = await startTestSite();
  const players = await T.accounts(site, 2);
  const settings = { variant: "KIDS_YATZY", sameDice: true };
  const tables = [
    await T.sitDown(players, { ...settings, commentator: true }),
    await T.sitDown(players, settings),
  ];
  for (const table of tables) await T.playToEnd(players, table);
  await site.settled();
  const said = await remarks(players[1], tables[0]);
  expect(said.at(-1)).toMatch(
    new RegExp(`tie-break.*${players[0].name}|${players[0].name}.*tie-break`),
  );
  expect(said.filter((line) => /(on course|heading) for \d+/.test(line))).toHaveLength(3);
  expect(said.join()).toMatch(
    /(engine's choice was to|best move was to|engine would) (keep|roll|score)/,
  );
  expect(await remarks(players[1], tables[1])).toEqual([]);

  await site.sql("update event_log.offsets set position = 0");
  await site.settled();
  expect(await remarks(players[1], tables[0])).toEqual(said);
  await site.stop();
});

describe("with a language model", () => {
  const requests = [];
  let reply;
  const model = createServer(async (request, response) => {
    requests.push({
      url: request.url,
      key: request.headers.authorization,
      body: await json(request),
    });
    reply(response);
  });
  const send = (status, body) => (response) =>
    response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
  const completion = (content, finish_reason = "stop") =>
    send(200, {
      id: "chatcmpl-1",
      object: "chat.completion",
      choices: [
        { index: 0, finish_reason, message: { role: "assistant", content, refusal: null } },
      ],
    });
  const refusal = (status, code) =>
    send(status, { error: { message: "No", type: "error", param: null, code } });

  let site;
  let players;
  let table;
  beforeAll(async () => {
    await once(model.listen(0, "127.0.0.1"), "listening");
    site = await startTestSite({
      COMMENTATOR_URL: `http://127.0.0.1:${model.address().port}/v1`,
      COMMENTATOR_MODEL: "a-model",
      COMMENTATOR_KEY: "a-key",
      COMMENTATOR_SECONDS: "2",
    });
    players = await T.accounts(site, 2);
  });
  afterAll(async () => {
    await site.stop();
    model.close().closeAllConnections();
  });
  beforeEach(async () => {
    table = await T.sitDown(players, { variant: "TIXY", commentator: true });
    requests.length = 0;
  });

  function rollTixy(turn) {
    const seat = { card: [["free.tixy", 80]], totalBefore: 0, total: 80, moves: [], called: false };
    const seats = [0, 1].map((index) => ({ ...seat, seat: index, allAlike: index === 1 }));
    return site.publish("turn.completed", { gameId: table.id, variant: "TIXY", turn, seats });
  }
  const heard = (count) =>
    eventually(async () => {
      const said = await remarks(players[0], table);
      expect(said).toHaveLength(count);
      return said;
    });

  test("it phrases the facts, and is sent no name and no chat", async () => {
    reply = completion("  What a throw\nfrom [B]! ");
    await players[0].ask(T.SAY, { ...table, text: "A private word" });
    await rollTixy(1);
    expect(await heard(1)).toEqual([`What a throw from ${players[1].name}!`]);
    expect(requests).toMatchObject([
      { url: "/v1/chat/completions", key: "Bearer a-key", body: { model: "a-model" } },
    ]);
    expect(requests[0].body.messages[1].content).toMatch(/Tixy.*\[B]|\[B].*Tixy/);
    expect(JSON.stringify(requests)).not.toMatch(
      new RegExp(`private|${players[1].name}|${players[1].id}`),
    );
  });

  test("when it fails or strays, the built-in voice speaks, and nothing is retried", async () => {
    const failures = [
      refusal(401, "invalid_api_key"),
      refusal(429, "rate_limit_exceeded"),
      refusal(500, null),
      send(200, { choices: [] }),
      completion(null, "content_filter"),
      completion("Wow, [B] has", "length"),
      completion("Wow, 99 points for [B]!"),
      completion("Wow, [A]!"),
      (response) => response.destroy(),
      (response) => response.writeHead(200, { "content-type": "application/json" }).write("{"),
    ];
    reply = (response) => failures[requests.length - 1](response);
    for (const index of failures.keys()) await rollTixy(index + 1);
    for (const line of await heard(failures.length)) expect(line).toContain("Tixy");
    expect(requests).toHaveLength(failures.length);
  });

  test("moves go on while it thinks", async () => {
    const thinking = new Promise((resolve) => {
      reply = resolve;
    });
    await rollTixy(40);
    await thinking;
    for (const player of players) await T.playTurn(player, table);
    expect((await players[0].ask(T.SEE_SEATS, table)).turn).toBe(2);
  });

  test("a table has a budget of 30 calls", async () => {
    reply = completion("Bravo, [B]!");
    for (let turn = 1; turn <= 33; turn++) await rollTixy(turn);
    expect((await heard(33)).filter((line) => line.startsWith("Bravo"))).toHaveLength(30);
    expect(requests).toHaveLength(30);
  });
});
