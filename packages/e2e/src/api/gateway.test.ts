import { RATES } from "@tixy/service-kit";
import { getIntrospectionQuery } from "graphql";
import * as P from "../player.testkit.ts";
import { startTestSite } from "../site.testkit.ts";

let site;
beforeAll(async () => {
  site = await startTestSite({ RATE_LIMITS: "on", LOG_LEVEL: "silent" });
});
afterAll(() => site.stop());

const many = (count, text) => Array.from({ length: count }, (_, n) => text(n)).join(" ");
const post = (body, headers = { "content-type": "application/json" }) =>
  fetch(`${site.url}/graphql`, { method: "POST", headers, body });

test.each([
  ["/?from=news.example.org", 200],
  ["/daily?from=example.org&to=a.b", 200],
  ["/gone.js?v=1", 404],
])("%s is answered %d", async (address, status) => {
  expect((await fetch(site.url + address)).status).toBe(status);
});

test("it serves health and the client, with security headers, and no metrics", async () => {
  const paths = ["/healthz", "/readyz", "/", "/games/any", "/metrics", "/assets/gone.js"];
  const responses = await Promise.all(paths.map((path) => fetch(site.url + path)));
  expect(responses.map(({ status }) => status)).toEqual([200, 200, 200, 200, 404, 404]);
  const page = responses[3];
  expect(Object.fromEntries(page.headers)).toMatchObject({
    "cache-control": "no-cache",
    "content-security-policy": expect.stringContaining("default-src 'self'"),
    "x-content-type-options": "nosniff",
    "x-frame-options": "DENY",
  });
  const script = await fetch(site.url + /\/assets\/[^"]+\.js/.exec(await page.text())[0]);
  expect(script.headers.get("cache-control")).toContain("immutable");
  expect(script.headers.get("content-encoding")).toMatch(/br|gzip/);
  for (const body of ['{"query":"{__typename}"}', "<html>"]) {
    expect(Object.fromEntries((await post(body)).headers)).toMatchObject({
      "content-type": expect.stringContaining("application/json"),
      "x-content-type-options": "nosniff",
    });
  }
});

test.each([
  ["/", undefined],
  ["/games/any", undefined],
  ["/boards?kind=PIPS", "BoardsPage"],
  ["/daily/2027-01-02", "PastDayPage"],
  ["/tables/new", "NewTablePage"],
  ["/how-to-play", "HowToPlay"],
])("the page at %s preloads the renderer, and the script %s", async (path, script) => {
  const page = await (await fetch(site.url + path)).text();
  const preloaded = [...page.matchAll(/"modulepreload" [^>]*href="\/assets\/([a-z]+)-/gi)];
  expect(preloaded.slice(0, 2).map(([, name]) => name)).toEqual(["draw", script].filter(Boolean));
});

test("a page preloads every script that its scripts import", async () => {
  const textAt = async (path) => (await fetch(site.url + path)).text();
  const named = (await textAt("/players/any")).match(/(?<=\/assets\/)[^"]+\.js/g);
  const scripts = await Promise.all(named.map((name) => textAt(`/assets/${name}`)));
  const imported = scripts.join().match(/(?<=from"\.\/)[^"]+/g);
  expect(named).toEqual(expect.arrayContaining(imported));
});

test("the schema is public, and every type and field in it is described", async () => {
  const { types } = await site.visitor().ask(getIntrospectionQuery());
  const bare = types
    .filter(({ name }) => !name.startsWith("__"))
    .flatMap(({ name, description, fields }) => [
      ...(description || ["Query", "Mutation", "Subscription"].includes(name) ? [] : [name]),
      ...(fields ?? [])
        .filter((field) => !field.description)
        .map((field) => `${name}.${field.name}`),
    ]);
  expect([types.length > 20, bare]).toEqual([true, []]);
});

test.each([
  ["aliases", `{ ${many(16, (n) => `a${n}: me { id }`)} }`, /Aliases limit/],
  ["tokens", `{ ${many(2001, () => "sendsMail")} }`, /2000 tokens/],
  [
    "cost",
    "query ($n: Int! = 100) { me { games(first: $n) { nodes { moves { seat kind keep box dice } } } } }",
    /costs 120\d+, and the limit is 100000/,
  ],
  [
    "depth",
    `{ game(id: "") { ${many(10, () => "original {")} id ${many(10, () => "}")} } }`,
    /depth limit/,
  ],
  [
    "mutations",
    "mutation { a: signOut ...M } fragment M on Mutation { b: signOut }",
    /one mutation/,
  ],
  [
    "fragments that double",
    `{ ...F0 } ${many(60, (n) => `fragment F${n} on Query { ...F${n + 1} ...F${n + 1} }`)} fragment F60 on Query { sendsMail }`,
    /fragment reuse/,
  ],
])("an operation past the limit on %s is refused", async (_, query, message) => {
  const { status, errors } = await site.visitor().send(query);
  expect(status).toBe(400);
  expect(errors.map((error) => error.message).join()).toMatch(message);
});

test.each(["a\0b", "\ud800"])(
  "the text %j is bad input, as a variable or a literal",
  async (name) => {
    const variable = await site
      .visitor()
      .refused("query ($name: String!) { player(name: $name) { id } }", { name });
    expect(variable).toMatchObject({
      code: "BAD_USER_INPUT",
      message: expect.stringContaining("NUL"),
    });
    const literal = await site.visitor().refused('{ player(name: "a\\u0000") { id } }');
    expect(literal).toEqual(variable);
  },
);

test("a full page passes, and so does one operation out of many", async () => {
  const entry = "rank score tixys diceRolled finishedAt gameId player { id name badges { kind } }";
  const player = await P.asGuest(site.visitor());
  await player.ask(`{ me { games(first: 100) { nodes { ${P.GAME} } } } }`);
  const query = `query Top { board(kind: FREE_PLAY, first: 100) { nodes { ${entry} } } }
    ${many(4, (n) => `mutation Out${n} { signOut }`)}`;
  const response = await post(JSON.stringify({ query, operationName: "Top" }));
  expect(await response.json()).toEqual({ data: { board: { nodes: [] } } });
});

test.each([
  ["mutation ($v: Variant) { startGame(variant: $v) { id } }", { v: null }, "must not be null"],
  ["query ($b: Boolean = true) { me @include(if: $b) { id } }", { b: null }, "must not be null"],
  ["query A { me { id } } query B { me { id } }", {}, "operationName"],
  [
    "query ($representations: Int!) { me { games(first: $representations) { nodes { id } } } }",
    { representations: 1 },
    "No variable",
  ],
  ["{ me { id: email games { nodes { id } } } }", {}, "another field of Me"],
])("%s is the client's mistake, and is called so", async (query, variables, cause) => {
  const { status, errors } = await site.visitor().send(query, variables);
  expect([status, errors[0].message]).toEqual([400, expect.stringMatching(cause)]);
});

test("a malformed or oversized body gets a clear refusal", async () => {
  const bodies = ["{", "[]", JSON.stringify({ query: " ".repeat(70_000) })];
  const responses = await Promise.all(bodies.map((body) => post(body)));
  expect(responses.map(({ status }) => status)).toEqual([400, 400, 413]);
  expect((await responses[2].json()).errors[0].message).toBe("A request has at most 65536 bytes.");
});

test("another site's page cannot act for a player", async () => {
  const player = await P.asGuest(site.visitor());
  const { cookie } = player;
  const signOut = "mutation { signOut }";
  expect((await player.send(signOut, {}, { origin: "https://other.example" })).status).toBe(403);
  const form = await post(JSON.stringify({ query: signOut }), {
    "content-type": "text/plain",
    cookie,
  });
  const link = await fetch(`${site.url}/graphql?query=${signOut}`, { headers: { cookie } });
  expect([form.status, link.status]).toEqual([400, 400]);
  expect((await player.send("{ me { id } }", {}, { origin: site.url })).data.me.id).toBe(player.id);
});

test("identity headers from a client count for nothing", async () => {
  const { id } = await P.asGuest(site.visitor());
  const forged = JSON.stringify({ viewer: { id, guest: false, absorbed: [] }, address: "" });
  const { data } = await site.visitor().send("{ me { id } }", {}, { "x-tixy-origin": forged });
  expect(data).toEqual({ me: null });
});

test("a fault is masked, and blanks only its own part", async () => {
  const player = await P.asGuest(site.visitor());
  await site.sql("alter table leaderboard.entries rename to hidden");
  const { data, errors } = await player.send("{ me { id } board(kind: FREE_PLAY) { totalCount } }");
  await site.sql("alter table leaderboard.hidden rename to entries");
  expect(data).toEqual({ me: { id: player.id }, board: null });
  expect(errors).toEqual([
    {
      message: "Something went wrong on our side.",
      path: ["board"],
      extensions: { code: "INTERNAL_SERVER_ERROR" },
    },
  ]);
});

test("a player starts 60 games an hour, and a retry is not one more", async () => {
  const player = await P.signUp(site.visitor());
  for (let game = 0; game < 60; game++) await player.ask(P.START, { requestId: `${game}` });
  const refusal = await player.refused(P.START);
  expect(refusal.code).toBe("RATE_LIMITED");
  expect(refusal.retryAfterSeconds).toBeGreaterThan(3000);
  expect((await player.ask(P.START, { requestId: "59" })).mode).toBe("FREE_PLAY");
});

test("wrong passwords are limited, even sent all at once, and right ones are not", async () => {
  const { name, email } = await P.signUp(site.visitor());
  const { times } = RATES.wrongPasswordsPerAccountAndAddress;
  for (let count = 0; count <= times; count++) {
    await site.visitor().ask(P.SIGN_IN, { login: name, password: P.PASSWORD });
  }
  const guesses = await Promise.all(
    Array.from({ length: times + 5 }, (_, n) =>
      site.visitor().refused(P.SIGN_IN, { login: n % 2 ? name : email, password: `guess ${n}` }),
    ),
  );
  expect(guesses.filter(({ code }) => code === "RATE_LIMITED")).toHaveLength(5);
});
