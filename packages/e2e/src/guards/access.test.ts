import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { eventually } from "@tixy/testing";
import { ON_THE_WAY, READS, REST, VIEWERS, WRITES } from "./access-table.testkit.ts";
import { everythingUnder, FIELDS, isRoot, operationOn } from "./operations.testkit.ts";
import { openRoutes } from "./routes.testkit.ts";
import { setScene, standInFor } from "./scene.testkit.ts";
import { secretsOf } from "./secrets.testkit.ts";

const { ROUTES, close } = openRoutes();
const servers = [];
const learned = new Set();
let scene, secrets;

function noteRoutes({ fastify }) {
  const urls = new Set(["/healthz", "/readyz"]);
  servers.push(urls);
  fastify.addHook("onRoute", ({ method, url }) => void (method !== "OPTIONS" && urls.add(url)));
}

beforeAll(async () => {
  subscribe("fastify.initialization", noteRoutes);
  scene = await setScene();
  unsubscribe("fastify.initialization", noteRoutes);
  secrets = await secretsOf(scene);
  await scene.site.sql(
    "insert into pips.badges (player_id, kind, earned_at) values ($1, 'RE_PLAY_WINNER', now())",
    [scene.bystander.id],
  );
});
afterAll(() => close().then(scene.stop));

function checkSecrets(viewer, text) {
  const held = secrets.filter(([, secret]) => text.includes(secret));
  for (const [what] of held) learned.add(`${viewer}: ${what}`);
  const leaks = held.filter(([, , knowers]) => !knowers.includes(viewer));
  expect(leaks.map(([what]) => `${viewer} learns ${what}`)).toEqual([]);
}

function outcomeOf(viewer, { data, errors }, path) {
  checkSecrets(viewer, JSON.stringify({ data, errors }));
  if (errors) return errors[0].extensions.code;
  const values = path.reduce((found, name) => found.flatMap((one) => one?.[name] ?? []), [data]);
  return values.length > 0 ? "yes" : "nothing";
}

const forEach = async (viewers, attempt) =>
  Object.fromEntries(
    await Promise.all(viewers.map(async (viewer) => [viewer, await attempt(viewer)])),
  );

const filled = ([field, title, outcomes, given = () => ({}), options = {}]) => [
  `${field} ${title}`.trim(),
  { field, outcomes, given, ...options },
];

test("the table has a row for each operation, each field of a player, and each route", () => {
  const rows = [...READS, ...WRITES].map(([field]) => field);
  const wanted = Object.keys(FIELDS).filter((id) => isRoot(id) || id.startsWith("Player."));
  expect(wanted.filter((id) => !rows.includes(id))).toEqual([]);
  const gateway = servers.find((urls) => urls.has("/api/v1/openapi.json"));
  expect(gateway).toEqual(new Set(["/graphql", ...REST.map(([route]) => route)]));
});

test.each(READS.map(filled))("%s", async (_, { field, outcomes, given, via = [] }) => {
  const known = given(scene);
  const way = via.map((id) => FIELDS[id]);
  const path = [...way, FIELDS[field]].map(({ name }) => name);
  const isLive = field.startsWith("Subscription");

  async function ask(route, selection) {
    const query = operationOn(field, { known, way, selection });
    const seen = await forEach(VIEWERS, async (viewer) => {
      const answer = await ROUTES[route](scene[viewer], query, known);
      if (route === "the short route" && !via.length && !answer.errors)
        expect(answer.short).toBe(true);
      return outcomeOf(viewer, answer, path);
    });
    expect({ route, ...seen }).toEqual({ route, ...outcomes });
  }

  for (const route of isLive ? ["a WebSocket"] : Object.keys(ROUTES))
    await ask(route, "__typename");
  if (isRoot(field))
    await ask(isLive ? "a WebSocket" : "Apollo", everythingUnder(field, ON_THE_WAY));
});

test.each(REST)("GET %s, as %s", async (_, address, outcomes) => {
  const seen = await forEach(VIEWERS, async (viewer) => {
    const response = await fetch(scene.site.url + address, {
      headers: { cookie: scene[viewer].cookie },
    });
    const text = await response.text();
    checkSecrets(viewer, text);
    return response.ok ? "yes" : JSON.parse(text).errors[0].extensions.code;
  });
  expect(seen).toEqual(outcomes);
});

test("those reads reached every secret, for each viewer who may know it", () => {
  const due = secrets.flatMap(([what, , knowers]) => knowers.map((viewer) => `${viewer}: ${what}`));
  expect(learned).toEqual(new Set(due));
});

test.each(WRITES.map(filled))("%s", async (_, { field, outcomes, given, ...options }) => {
  const query = operationOn(field);
  const attempt = async (route, viewer, variables) => {
    const client = options.endsSession ? await standInFor(scene, viewer) : scene[viewer];
    return outcomeOf(viewer, await ROUTES[route](client, query, variables), [FIELDS[field].name]);
  };
  const routes = Object.keys(ROUTES).filter(
    (route) => !options.setsCookie || route !== "a WebSocket",
  );
  const refused = VIEWERS.filter((viewer) => outcomes[viewer] !== "yes");
  const allowed = VIEWERS.filter((viewer) => outcomes[viewer] === "yes");

  if (refused.length > 0) {
    const variables = await given(scene);
    await scene.site.settled();
    const before = await scene.stored();
    for (const route of routes) {
      const seen = await forEach(refused, async (viewer) =>
        outcomeOf(viewer, await ROUTES[route](scene[viewer], query, variables), [
          FIELDS[field].name,
        ]),
      );
      expect({ route, ...outcomes, ...seen }).toEqual({ route, ...outcomes });
    }
    expect(await scene.stored()).toEqual(before);
  }

  for (const route of routes) {
    const seen = await forEach(allowed, async (viewer) => {
      const variables = await given(scene);
      const outcome = await attempt(route, viewer, variables);
      return outcome === "nothing" && (await options.tookEffect?.(scene[viewer], variables))
        ? "yes"
        : outcome;
    });
    expect({ route, ...outcomes, ...seen }).toEqual({ route, ...outcomes });
    if (allowed.join() !== "operator") continue;
    await eventually(async () =>
      expect((await scene.operator.ask("{ ops { running { id } } }")).running).toEqual([]),
    );
  }

  if (!options.setsCookie) return;
  const variables = await given(scene);
  const overSocket = await forEach(
    VIEWERS,
    async (viewer) =>
      (await ROUTES["a WebSocket"](scene[viewer], query, variables)).errors[0].message,
  );
  expect(new Set(Object.values(overSocket))).toEqual(
    new Set([expect.stringContaining("over HTTP")]),
  );
});
