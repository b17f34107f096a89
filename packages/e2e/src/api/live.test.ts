import * as P from "../player.testkit.ts";
import { startTestSite } from "../site.testkit.ts";
import * as T from "../table.testkit.ts";

const GAME = `subscription ($id: ID!) { ...Live } fragment Live on Subscription { game(id: $id) { ${T.SEATS} } }`;
const TABLE =
  "subscription ($id: ID!) { table(id: $id) { online { id } messages { text } game { turn } } }";

let site;
let sockets;
beforeAll(async () => {
  site = await startTestSite();
});
afterAll(() => site.stop());
beforeEach(() => {
  sockets = [];
});
afterEach(() => Promise.allSettled(sockets.map((socket) => socket.close())));

function open(client, headers = {}) {
  sockets.push(T.openSocket(client, headers));
  return sockets.at(-1);
}

test("a subscriber gets what the query would give, and no push for a hidden move", async () => {
  const [ahead, behind, outsider] = await T.accounts(site, 3);
  const table = await T.sitDown([ahead, behind], { sameDice: true });
  const [live, outside] = [open(behind).send(GAME, table), open(outsider).send(GAME, table)];
  await live.until((game) => expect(game.turn).toBe(1));

  await T.playTurn(ahead, table);
  await live.until((game) => expect(game.seats[0].status).toBe("WAITING"));
  expect(live.answers.map(({ moves }) => moves)).toEqual([[], []]);
  await T.playTurn(behind, table);
  const now = await behind.ask(T.SEE_SEATS, table);
  await live.until((game) => expect(game).toEqual(now));
  expect(outside.answers).toEqual([null]);
});

test("a table shows chat, turns and who is online as they change", async () => {
  const [one, other] = await T.accounts(site, 2);
  const table = await T.sitDown([one, other]);
  const live = open(one).send(TABLE, table);
  const tabs = [open(other), open(other)];
  await live.until(({ online }) => expect(online).toEqual(T.ids([one, other])));
  await tabs[0].close();
  await other.ask(T.SAY, { ...table, text: "Good luck" });
  for (const player of [one, other]) await T.playTurn(player, table);
  await live.until((seen) =>
    expect(seen).toEqual({
      online: T.ids([one, other]),
      messages: [{ text: "Good luck" }],
      game: { turn: 2 },
    }),
  );
  await tabs[1].close();
  await live.until(({ online }) => expect(online).toEqual(T.ids([one])));
  await one.ask(T.LEAVE, table);
  await live.until((seen) => expect(seen).toBeNull());
});

test("one's turns and a nudge's end arrive without a subscription to the game", async () => {
  const [quick, slow] = await T.accounts(site, 2);
  const sockets = [quick, slow].map((player) => T.openSocket(player));
  const turns = sockets[0].send("subscription { myTurns }");
  const nudges = sockets[1].send("subscription { me { nudges { tableId } } }");
  await quick.ask(P.START);
  await turns.until((ids) => expect(ids).toEqual([]));
  const table = await T.sitDown([quick, slow]);
  await turns.until((ids) => expect(ids).toEqual([table.id]));
  await T.playTurn(quick, table);
  await turns.until((ids) => expect(ids).toEqual([]));
  await quick.ask(`mutation { nudge(tableId: "${table.id}", playerId: "${slow.id}") }`);
  await nudges.until((me) => expect(me.nudges).toHaveLength(1));
  await T.playTurn(slow, table);
  // A table-mate who looks before the score is announced is the one who drops the nudge.
  const HOLD_UPS = "query ($id: ID!) { table(id: $id) { holdUps { secondsLeft } } }";
  expect(await quick.ask(HOLD_UPS, table)).toEqual({ holdUps: [] });
  await nudges.until((me) => expect(me.nudges).toEqual([]));
  await turns.until((ids) => expect(ids).toEqual([table.id]));
  await Promise.all(sockets.map((socket) => socket.close()));
});

test("invitations, nudges and one's move arrive anywhere on the site", async () => {
  const [host, player] = await T.accounts(site, 2);
  const live = open(player).send(
    "subscription { me { nudges { tableId } tables { nodes { joined game { mySeat { status } } } } } }",
  );
  const tableIs = (seen) => live.until(({ tables }) => expect(tables.nodes).toEqual([seen]));
  const table = await host.ask(T.CREATE, { invite: [player.name] });
  await tableIs({ joined: false, game: null });
  await player.ask(T.JOIN, table);
  await host.ask(T.BEGIN, table);
  await host.ask(`mutation { nudge(tableId: "${table.id}", playerId: "${player.id}") }`);
  await live.until(({ nudges }) => expect(nudges).toEqual([{ tableId: table.id }]));
  await T.playTurn(player, table);
  await tableIs({ joined: true, game: { mySeat: { status: "WAITING" } } });
  await T.playTurn(host, table);
  await tableIs({ joined: true, game: { mySeat: { status: "PLAYING" } } });
  expect(live.answers.at(-1).nudges).toEqual([]);
});

test("muting one who has left, and the deletion of a contact, arrive at once", async () => {
  const [stays, leaves, asks] = await T.accounts(site, 3);
  const table = await T.sitDown([stays, leaves]);
  await leaves.ask(T.SAY, { ...table, text: "Bye" });
  await leaves.ask(T.LEAVE, table);
  const socket = open(stays);
  const chat = socket.send(`subscription { table(id: "${table.id}") { silenced { id } } }`);
  await chat.until(({ silenced }) => expect(silenced).toEqual([]));
  await stays.ask(`mutation { setMuted(playerId: "${leaves.id}", muted: true) { muted } }`);
  await chat.until(({ silenced }) => expect(silenced).toEqual(T.ids([leaves])));

  await asks.ask(`mutation { befriend(playerId: "${stays.id}") { friendship } }`);
  const me = socket.send("subscription { me { contacts { friendship } } }");
  await me.until(({ contacts }) => expect(contacts).toHaveLength(2));
  await asks.ask(`mutation { deleteAccount(password: "${P.PASSWORD}") }`);
  await me.until(({ contacts }) => expect(contacts).toEqual([{ friendship: "NONE" }]));
});

test("signing out closes the session's sockets", async () => {
  const player = await P.asGuest(site.visitor());
  const socket = open(player);
  await socket.send(GAME, await player.ask(P.START)).until((game) => expect(game.turn).toBe(1));
  await player.ask("mutation { signOut }");
  expect(await socket.closedWith()).toBe(4403);
});

test("a socket takes queries and mutations too, under the limits of HTTP", async () => {
  const player = await P.asGuest(site.visitor());
  const socket = open(player);
  await socket.send(P.START).until((game) => expect(game.mode).toBe("FREE_PLAY"));
  for (const [query, cause] of [
    [
      "subscription { me { games(first: 100) { nodes { moves { seat kind keep box dice } } } } }",
      "limit",
    ],
    ['subscription { game(id: "\\u0000") { id } }', "NUL"],
    ["subscription { nothing }", "Cannot query"],
    ["subscription {", "Syntax"],
    ['mutation { signIn(login: "a", password: "b") { id } }', "over HTTP"],
    ['mutation { abandonGame(gameId: "none") { id } }', "no such game"],
  ]) {
    expect(await socket.send(query).refusal()).toContain(cause);
  }
  expect((await player.refused("subscription { me { id } }")).message).toContain("WebSocket");

  const many = Array.from({ length: 21 }, () => socket.send("subscription { me { id } }"));
  expect(await many.at(-1).refusal()).toContain("at most 20");
  socket.send(`{ ${" ".repeat(70_000)} }`);
  expect(await socket.closedWith()).toBe(1009);
});

test("another site's page gets no socket", async () => {
  const socket = open(await P.asGuest(site.visitor()), { origin: "https://other.example" });
  expect(await socket.closedWith()).toBe(1006);
});
