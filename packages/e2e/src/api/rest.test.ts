import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { validate } from "@readme/openapi-parser";
import { describeWith } from "@tixy/testing";
import Ajv from "ajv/dist/2020.js";
import addFormats from "ajv-formats";
import { parse } from "csv-parse/sync";
import * as P from "../player.testkit.ts";
import { startTestSite } from "../site.testkit.ts";

const manual = readFileSync(new URL("../../../../docs/api.md", import.meta.url), "utf8");
const blocks = (language) =>
  [...manual.matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "gs"))].map(([, code]) => code);

let site;
let players;
let key;
beforeAll(async () => {
  site = await startTestSite({ time: "2027-03-03T12:00:00Z", RATE_LIMITS: "on" });
  players = [];
  for (const name of ["-2 骰子", "Dice Fan", "Six"]) {
    const player = await P.signUp(site.visitor(), { name });
    await P.playDaily(player);
    players.push(player);
  }
  await P.playGame(players[1]);
  key = await players[0].ask("mutation { newApiKey }");
  await site.settled();
});
afterAll(() => site.stop());

const get = (path, headers = {}) =>
  fetch(new URL(path, `${site.url}/api/v1/boards/`), {
    headers: { authorization: `Bearer ${key}`, ...headers },
  });

describeWith(["curl"], "the manual", () => {
  test("every example runs, and gives what the manual says", async () => {
    const cwd = mkdtempSync(join(tmpdir(), "tixy-test-"));
    const env = { PATH: process.env.PATH, SITE: site.url, TIXY_KEY: key };
    const outputs = [];
    for (const script of blocks("sh")) {
      const run = promisify(execFile)("bash", ["-e", "-o", "pipefail", "-c", script], { cwd, env });
      outputs.push((await run).stdout);
    }
    rmSync(cwd, { recursive: true });
    expect(outputs).toEqual(
      [
        /^{"totalCount":1,"entries":\[{"rank":1,.*"Dice Fan".*"nextCursor":null}$/,
        /"openapi":"3.1.0"/,
        /"entries":\[{"rank":2,/,
        /^\ufeffrank,player_id,player_name,score,/,
        /}304$/,
        /ratelimit-limit: 1200/i,
        /^{"data":{"board":{"nodes":\[{"rank":1,/,
        /"move":1,"dice":\[\d(,\d){4}\].*"move":2,.*"box":"chance".*"move":3,"total":\d+}}}}\s*$/s,
      ].map((pattern) => expect.stringMatching(pattern)),
    );
  });
});

test("the OpenAPI document is valid, and the answers and the manual's sample fit it", async () => {
  const document = await (await get("../openapi.json")).json();
  const { parameters, responses } = document.paths["/boards/{kind}"].get;
  expect(parameters[0].schema.enum).toEqual(["daily", "free-play", "tixy-boards", "pips"]);
  const ajv = addFormats(new Ajv());
  for (const [status, answer] of [
    [200, await (await get("daily?limit=2")).json()],
    [200, JSON.parse(blocks("json")[0])],
    [400, await (await get("weekly")).json()],
  ]) {
    ajv.validate(responses[status].content["application/json"].schema, answer);
    expect(ajv.errors).toBeNull();
  }
  expect(await validate(document)).toMatchObject({ valid: true });
});

test("following the links gives GraphQL's board, also as CSV that runs no formula", async () => {
  const { nodes } = await site.visitor().ask("{ board(kind: DAILY) { nodes { rank score } } }");
  const rows = [];
  for (let path = "DAILY?limit=2&period=&on=+2027-03-03"; path; ) {
    const response = await get(path, { accept: "text/csv" });
    rows.push(...parse(await response.text(), { columns: true, bom: true, cast: true }));
    const [, next] = /<(.*)>; rel="next"/.exec(response.headers.get("link")) ?? [];
    path = next && new URL(next, response.url).href;
  }
  expect(rows).toMatchObject(nodes);
  expect(rows.map((row) => row.player_name)).toEqual(["'-2 骰子", "Dice Fan", "Six"]);
});

test("any site's page may call it, and a cookie changes nothing", async () => {
  const origin = "https://other.example";
  const preflight = await fetch(`${site.url}/api/v1/boards/daily`, {
    method: "OPTIONS",
    headers: {
      origin,
      "access-control-request-method": "GET",
      "access-control-request-headers": "authorization",
    },
  });
  expect(preflight.headers.get("access-control-allow-headers")).toBe("authorization");
  const response = await get("daily", { origin, cookie: players[0].cookie });
  expect(response.headers.get("access-control-allow-origin")).toBe("*");
  expect(response.headers.get("access-control-expose-headers")).toContain("ETag");
  expect((await response.json()).entries.map(({ gameId }) => gameId)).toEqual([null, null, null]);
});

test.each([
  ["weekly", "kind", "daily, free-play, tixy-boards, pips"],
  ["pips?period=week", "period", "MONTH and ALL_TIME"],
  ["daily?variant=yatzy", "variant", "TIXY only"],
  ["daily?on=3.3.2027", "on", "such as 2027-01-31"],
  ["daily?limit=101", "limit", "from 1 to 100"],
  ["daily?limit=1&limit=2", "limit", "given once"],
  ["daily?cursor=nonsense", "cursor", "nextCursor"],
  ["daily?peroid=day", "peroid", "no such parameter"],
])("%s is refused, with the cause", async (path, field, cause) => {
  const response = await get(path);
  expect([response.status, await response.json()]).toEqual([
    400,
    {
      errors: [
        { message: expect.stringContaining(cause), extensions: { code: "BAD_USER_INPUT", field } },
      ],
    },
  ]);
});

test("a key that is replaced or revoked dies at once", async () => {
  const statusWith = async (token) =>
    (await get("pips", { authorization: `bearer ${token}` })).status;
  const first = await players[1].ask("mutation { newApiKey }");
  expect(await statusWith(first)).toBe(200);
  const second = await players[1].ask("mutation { newApiKey }");
  expect([await statusWith(first), await statusWith(second)]).toEqual([401, 200]);
  expect((await players[1].ask("{ me { apiKey { hint } } }")).apiKey.hint).toBe(second.slice(-4));
  expect(await site.visitor(`tixy_session=${second}`).ask("{ me { id } }")).toBeNull();
  await players[1].ask("mutation { revokeApiKey }");
  expect(await statusWith(second)).toBe(401);
});

test("an address runs out of calls, and a key goes on", async () => {
  let response;
  do {
    response = await fetch(`${site.url}/api/v1/boards/pips`);
    expect(response.headers.get("ratelimit-limit")).toBe("60");
  } while (response.ok);
  expect([response.status, response.headers.get("ratelimit-remaining")]).toEqual([429, "0"]);
  expect(Number(response.headers.get("retry-after"))).toBeGreaterThan(0);
  expect((await get("pips")).status).toBe(200);
});
