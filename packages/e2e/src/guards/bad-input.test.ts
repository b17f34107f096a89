import { getPort } from "@tixy/testing";
import fc from "fast-check";
import { action } from "../operator.testkit.ts";
import * as P from "../player.testkit.ts";
import * as T from "../table.testkit.ts";
import { malformed } from "./malformed.testkit.ts";
import { FIELDS, operationOn, wayTo } from "./operations.testkit.ts";
import { openRoutes } from "./routes.testkit.ts";
import { SHORT, setScene, TODAY } from "./scene.testkit.ts";

const SEED = Number(process.env.FUZZ_SEED ?? 1);
const RUNS = Number(process.env.FUZZ_RUNS ?? 8);

/** These take any text of a fitting length. */
const FREE_TEXT = /\.(requestId|reason|text|newPassword)$|(signUp|renamePlayer)\.(name|password)$/;

const { ROUTES, close } = openRoutes();
let metricsPort, scene, usual, special;

beforeAll(async () => {
  metricsPort = await getPort();
  scene = await setScene({ METRICS_PORT: String(metricsPort) });
  const { site, owner, mate, bystander, operator } = scene;
  const teams = await owner.ask(T.CREATE, { invite: [mate.name], teams: true });
  await mate.ask(T.JOIN, teams);
  await operator.ask(action("correctPips", { player: owner.name, pips: 1 }));
  site.advance(24 * 60 * 60 * 1000);
  await site.runJobs();
  // Or each session's daily renewal would count as a change.
  await site.sql("update accounts.sessions set renewed_at = $1", [site.now()]);
  const rolled = await owner.ask(P.ROLL, P.at(scene.running));
  await owner.ask(P.START_DAILY);

  // With these an operation would succeed, so it is the one malformed argument that stops it.
  usual = {
    ...{ ...P.at(rolled), keep: [0], box: "free.ones", id: scene.table.id, cpus: ["EASY"] },
    ...{
      tableId: teams.id,
      playerId: bystander.id,
      code: teams.code,
      text: "Hello",
      invite: [mate.name],
    },
    ...{ name: bystander.name, login: bystander.name, search: "P", player: bystander.name },
    ...{
      email: "new@example.org",
      password: P.PASSWORD,
      currentPassword: P.PASSWORD,
      newPassword: P.PASSWORD,
    },
    ...{
      token: "none",
      reason: "A test",
      game: scene.best.id,
      pips: 1,
      day: TODAY,
      service: "pips",
    },
    ...{ kind: "FREE_PLAY", ...SHORT, sameDice: false, sharing: true, blocked: true, muted: true },
  };
  special = {
    "Mutation.signUp": { name: "A New Name" },
    "Mutation.renamePlayer": { name: "A New Name" },
    "Mutation.rePlay": { gameId: scene.best.id },
    "Mutation.uninvite": { playerId: mate.id },
    "Mutation.nudge": { tableId: scene.table.id, playerId: mate.id },
    "Query.hint": { gameId: scene.practice.id },
    "Query.review": { gameId: scene.best.id },
    "Review.costliest": { gameId: scene.best.id },
    "Statistics.scores": { name: owner.name },
  };
});
afterAll(() => close().then(scene.stop));

const takingInput = Object.values(FIELDS).filter(({ args }) => args.length > 0);

test.each(takingInput.map(({ id }) => id))("%s", async (id) => {
  const { args, gives, description, name } = FIELDS[id];
  const known = { ...usual, ...special[id] };
  const client =
    /^For operators/.test(description) || id.startsWith("Ops.") ? scene.operator : scene.owner;
  const isPaged = "pageInfo" in (gives.getFields?.() ?? {});
  const selection = isPaged ? "nodes { __typename } pageInfo { endCursor }" : "__typename";
  const query = operationOn(id, { known, selection });
  const variables = Object.fromEntries(args.map((arg) => [arg.name, known[arg.name]]));
  const isQuery = !id.startsWith("Mutation");
  const routes = id.startsWith("Subscription") ? ["a WebSocket"] : Object.keys(ROUTES);

  let cursor;
  if (isQuery) {
    const { data, errors } = await ROUTES[routes[0]](client, query, variables);
    const found = [...wayTo(id), { name }].reduce((outer, field) => outer[field.name], data);
    expect(errors).toBeUndefined();
    cursor = found?.pageInfo?.endCursor;
    expect(Boolean(cursor)).toBe(isPaged);
  }

  const before = await scene.stored();
  for (const [index, arg] of args.entries()) {
    const values = malformed(arg, {
      usual: known[arg.name],
      isFreeText: FREE_TEXT.test(`${id}.${arg.name}`),
      isQuery,
      cursor: arg.name === "after" && cursor,
    });
    const seed = SEED + takingInput.indexOf(FIELDS[id]) * 100 + index;
    const cases = fc.sample(fc.tuple(values, fc.constantFrom(...routes)), { seed, numRuns: RUNS });
    await Promise.all(
      cases.map(async ([value, route]) => {
        const { errors = [] } = await ROUTES[route](client, query, {
          ...variables,
          [arg.name]: value,
        });
        const faults = errors.filter(({ extensions }) =>
          /INTERNAL|UNAVAILABLE/.test(extensions.code),
        );
        expect({ route, [arg.name]: value, faults }).toEqual({
          route,
          [arg.name]: value,
          faults: [],
        });
      }),
    );
  }
  // An operator's attempt is on record, also one that fails.
  expect({ ...(await scene.stored()), "accounts.audit": null }).toEqual({
    ...before,
    "accounts.audit": null,
  });
});

test("a null that refuses a mutation does so before it has run, on every route", async () => {
  const query = "mutation ($skip: Int) { startGame { moves(skip: $skip) { seat } } }";
  await ROUTES.Apollo(scene.owner, query);
  const before = await scene.stored();
  for (const send of Object.values(ROUTES)) {
    const { errors } = await send(scene.owner, query, { skip: null });
    expect(errors[0].message).toContain("must not be null");
  }
  expect(await scene.stored()).toEqual(before);
});

test("the REST API and the cookie take anything without a fault", async () => {
  const address = `${scene.site.url}/api/v1/boards`;
  const { nextCursor } = await (await fetch(`${address}/pips?limit=1&period=all-time`)).json();
  const { paths } = await (await fetch(`${scene.site.url}/api/v1/openapi.json`)).json();
  const names = Object.values(paths)
    .flatMap(({ get }) => get.parameters ?? [])
    .map(({ name }) => name);
  expect(names).toEqual(expect.arrayContaining(["kind", "cursor", "on"]));

  const escaped = (value) => Buffer.from(JSON.stringify(value).slice(0, 3000)).toString("hex");
  const typed = (value) =>
    (typeof value === "string"
      ? Buffer.from(value.slice(0, 1000)).toString("hex")
      : escaped(value)
    ).replace(/../g, "%$&");
  const values = (type, cursor) =>
    malformed(
      FIELDS["Query.board"].args.find(({ name }) => name === type),
      { isQuery: true, cursor },
    );
  const any = fc.oneof(values("on"), values("first"), values("after", nextCursor)).map(typed);
  for (const [name, value] of fc.sample(
    fc.tuple(fc.constantFrom(...names), fc.oneof(any, fc.constantFrom("%", "%c0%80", "%ed%a0%80"))),
    { seed: SEED, numRuns: 8 * RUNS },
  )) {
    const path = name === "kind" ? value : `pips?${name}=${value}`;
    const responses = await Promise.all([
      fetch(`${address}/${path}`),
      fetch(`${address}/pips`, { headers: { authorization: `Bearer ${value}` } }),
      fetch(`${scene.site.url}/export/tixy-games.csv`, {
        headers: { cookie: `tixy_session=${value}` },
      }),
      fetch(`${scene.site.url}/${value}`),
    ]);
    await Promise.all(responses.map((response) => response.text()));
    expect([path, responses.filter(({ status }) => status >= 500)]).toEqual([path, []]);
  }
});

test("none of that made a service fail out of the client's sight", async () => {
  const metrics = await (await fetch(`http://127.0.0.1:${metricsPort}/metrics`)).text();
  const counts = metrics.match(/^tixy_operation_seconds_count.*/gm);
  expect(counts.join()).toContain('outcome="refused"');
  expect(counts.filter((line) => line.includes('outcome="failed"'))).toEqual([]);
});

test("odd text comes back as it was typed, but for what would reorder the text around it", async () => {
  const { owner, operator, table, site } = scene;
  const text = `=1+1 <b>'"\\ $1 %s \u200fקובייה\u200e 🎲 e\u0301`;
  const [typed, kept] = [`${text}\u202e\u001b`, text];
  expect((await owner.ask(T.SAY, { ...table, text: typed })).text).toBe(kept);
  await operator.ask(action("correctPips", { player: owner.name, pips: 1, reason: typed }));
  await site.runJobs();
  const file = await fetch(`${site.url}/export/tixy-data.json`, {
    headers: { cookie: owner.cookie },
  });
  const { chat, pips } = await file.json();
  expect([chat[0].text, pips[0].reason]).toEqual([kept, kept]);
});

test("a name that only looks like another player's is refused, to an operator too", async () => {
  const { site, operator, bystander } = scene;
  const [name, double] = ["Ace Roper", "\u0410\u0441\u0435 Roper"];
  const first = await P.signUp(site.visitor(), { name });
  const form = { name: double, email: "double@example.org", password: P.PASSWORD };
  const refusal = { field: "name", message: expect.stringContaining("looks too much like") };
  expect(await site.visitor().refused(P.SIGN_UP, form)).toMatchObject(refusal);
  const rename = (player) => action("renamePlayer", { player: player.id, name: double });
  expect(await operator.refused(rename(bystander))).toMatchObject(refusal);
  expect((await operator.ask(rename(first))).player.name).toBe(double);
});
