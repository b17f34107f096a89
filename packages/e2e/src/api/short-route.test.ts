import { randomUUID } from "node:crypto";
import { getOperationAST, parse } from "graphql";
import { CLIENT_DOCUMENTS, variablesFor } from "../documents.testkit.ts";
import * as P from "../player.testkit.ts";
import { startTestSite } from "../site.testkit.ts";
import { openSocket } from "../table.testkit.ts";

let site, player, game;
beforeAll(async () => {
  site = await startTestSite();
  player = await P.signUp(site.visitor());
  game = await P.playGame(player, "TIXY");
  await site.settled();
});
afterAll(() => site.stop());

async function post(body, headers = {}) {
  const response = await fetch(`${site.url}/graphql`, {
    method: "POST",
    headers: { "content-type": "application/json", cookie: player.cookie, ...headers },
    body: JSON.stringify(body),
  });
  const text = await response.text();
  // Apollo ends its answers with a line break, which tells the routes apart.
  const answer = text.trim().replace(/"(seconds\w*|now)":[^,}]+/g, "");
  return { short: !text.endsWith("\n"), seen: { status: response.status, answer } };
}

/** A text that the gateway has never seen goes through Apollo. */
const stock = ({ query, ...rest }, headers = {}) =>
  post({ query: `${query} # ${randomUUID()}`, ...rest }, headers);

test("each of the client's queries is answered byte for byte as Apollo answers it", async () => {
  const short = [];
  for (const [name, query] of Object.entries(CLIENT_DOCUMENTS)) {
    if (getOperationAST(parse(query)).operation !== "query") continue;
    const variables = variablesFor(query, { id: game.id, gameId: game.id, name: player.name });
    const first = await post({ query, variables });
    const again = await post({ query, variables });
    expect({ name, ...again.seen }).toEqual({ name, ...first.seen });
    if (again.short) short.push(name);
  }
  expect(short).toEqual(expect.arrayContaining(["Game", "MyPlace"]));
});

test("the client's moves are answered alike on both routes, all through a game", async () => {
  let now = await player.ask(P.START, { variant: "KIDS_YATZY" });
  while (!now.finished) {
    const [option] = now.mySeat.options;
    const request = option
      ? { query: CLIENT_DOCUMENTS.Score, variables: { ...P.at(now), box: option.box } }
      : { query: CLIENT_DOCUMENTS.Roll, variables: { ...P.at(now), keep: [] } };
    const { short, seen } = await post(request);
    expect(short).toBe(now.mySeat.move > 1);
    expect(seen).toEqual((await stock(request)).seen);
    now = await player.ask(P.LOOK, { id: now.id });
  }
});

describe.each([
  ["the client's document", () => CLIENT_DOCUMENTS.Roll],
  ["a stranger's", () => P.ROLL],
])("what goes wrong with %s reads as from Apollo", (_, document) => {
  test.each([
    ["a refused move", { move: 500 }],
    ["an unknown game", { gameId: randomUUID() }],
    ["a number as text", { move: "1" }],
    ["a number too large", { move: 2 ** 31 }],
    ["a missing variable", { move: undefined }],
    ["a null in a list", { keep: [null] }],
    ["a NUL", { call: "\0" }],
    ["half a surrogate pair", { call: "\ud800" }],
    ["a form that another site could post", {}, { "content-type": "text/plain" }],
    ["an answer in no known format", {}, { accept: "text/html" }],
    ["another operation's name", {}, {}, { operationName: "Other" }],
    ["variables as a list", {}, {}, { variables: [] }],
  ])("%s", async (_, changed, headers = {}, rest = {}) => {
    const usual = { query: document(), variables: { ...P.at(game), keep: [] } };
    await post(usual);
    const request = { ...usual, variables: { ...usual.variables, ...changed }, ...rest };
    const { seen } = await post(request, headers);
    expect(seen.answer).toContain('"errors"');
    expect(seen).toEqual((await stock(request, headers)).seen);
  });
});

test.each([
  ["a root __typename", "{ __typename luckyDie { __typename face } }", true],
  ["aliases and a skipped field", "{ a: luckyDie { b: face box @skip(if: true) } }", true],
  ["introspection", "{ luckyDie { face } __schema { types { name } } }", false],
  ["two services", "{ luckyDie { face } me { id } }", false],
])("%s", async (_, query, short) => {
  const { seen } = await post({ query });
  expect(await post({ query })).toEqual({ seen, short });
});

test("cost and a service's own scalars are checked again for each request", async () => {
  const costly = "query ($first: Int!) { board(kind: PIPS, first: $first) { nodes { rank } } }";
  const games = `query ($first: Int!) { me { games(first: $first) { nodes { moves { dice } } } } }`;
  const dated = "query ($on: Date) { board(kind: DAILY, on: $on) { totalCount } }";
  for (const [query, fine, wrong] of [
    [costly, { first: 1 }, { first: 101 }],
    [games, { first: 1 }, { first: 500 }],
    [dated, { on: "2020-01-01" }, { on: "2020-13-45" }],
  ]) {
    await post({ query, variables: fine });
    const { seen } = await post({ query, variables: wrong });
    expect(seen.answer).toContain("BAD_USER_INPUT");
    expect(seen).toEqual((await stock({ query, variables: wrong })).seen);
  }
});

test("players whose requests travel together each get their own answer and cookie", async () => {
  const crowd = await Promise.all(Array.from({ length: 20 }, () => P.asGuest(site.visitor())));
  const [leaving, staying] = [crowd.slice(0, 10), crowd.slice(10)];
  await site.visitor().ask("mutation { signOut }");
  await Promise.all(leaving.map((guest) => guest.ask("mutation { signOut }")));
  await player.ask("{ me { id } }");
  expect(await Promise.all(crowd.map((guest) => guest.ask("{ me { id } }")))).toEqual([
    ...leaving.map(() => null),
    ...staying.map(({ id }) => ({ id })),
  ]);
});

test.each([
  '{"__proto__":1}',
  '{"more":{"constructor":{"prototype":{}}}}',
  '{"on":{"__proto__":1}}',
])("the variables %s fail no request that travels with them", async (odd) => {
  const query = "query ($on: Date) { board(kind: DAILY, on: $on) { totalCount } }";
  const socket = openSocket(player);
  await socket.send(query).until(() => {});
  const [, usual] = [JSON.parse(odd), {}].map((variables) => socket.send(query, variables));
  await usual.until((board) => expect(board).toEqual({ totalCount: 0 }));
  await socket.close();
});

test("a move that has to wait holds up none that travel with it", async () => {
  const [stuck, ...others] = await Promise.all(
    Array.from({ length: 6 }, async () => {
      const guest = await P.asGuest(site.visitor());
      return { socket: openSocket(guest), gameId: (await guest.ask(P.START)).id };
    }),
  );
  const roll = ({ socket, gameId }, move) =>
    socket.first(CLIENT_DOCUMENTS.Roll, { gameId, move, keep: [] });
  await Promise.all([stuck, ...others].map((seat) => roll(seat, 0)));

  const release = await site.hold(`select from game.games where id = '${stuck.gameId}' for update`);
  const [late, ...prompt] = [stuck, ...others].map((seat) => roll(seat, 1));
  const answers = await Promise.all(prompt).finally(release);
  for (const { data } of [...answers, await late]) expect(data.roll.mySeat.move).toBe(2);
  await Promise.all([stuck, ...others].map(({ socket }) => socket.close()));
});
