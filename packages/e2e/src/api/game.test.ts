import { createHash } from "node:crypto";
import { diceFromSeed } from "@tixy/rules";
import { eventually } from "@tixy/testing";
import * as P from "../player.testkit.ts";
import { startTestSite } from "../site.testkit.ts";

const { ABANDON, LOOK, ROLL, SCORE, START, at } = P;

let site;
let replica;
let player;
let game;
beforeAll(async () => {
  site = await startTestSite();
  replica = await startTestSite({ DATABASE_URL: site.databaseUrl });
});
afterAll(() => Promise.all([site.stop(), replica.stop()]));
beforeEach(async () => {
  player = await P.asGuest(site.visitor());
  game = await player.ask(START);
});

const look = (client = player) => client.ask(LOOK, { id: game.id });
const roll = async (more = {}) => (game = await player.ask(ROLL, { ...at(game), ...more }));

test("a guest plays all 48 boxes, and the revealed seed gives every roll", async () => {
  const { seedHash } = game;
  game = await P.playOn(player, game, 47);
  expect(game).toMatchObject({ finished: false, seed: null, mySeat: { rank: null } });
  game = await P.playOn(player, game);

  expect(game.mySeat).toMatchObject({ status: "FINISHED", move: 96, diceRolled: 240, rank: 1 });
  expect(game.mySeat.filled).toHaveLength(48);
  expect(createHash("sha256").update(game.seed, "hex").digest("hex")).toBe(seedHash);
  const { moves } = await player.ask(`{ game(id: "${game.id}") { moves { kind dice } } }`);
  const dice = diceFromSeed(game.seed);
  expect(moves.filter(({ kind }) => kind === "ROLL").map((move) => move.dice)).toEqual(
    Array.from({ length: 48 }, (_, turn) => dice({ stream: 0, turn: turn + 1, roll: 1 }, 5)),
  );
  expect(await look(replica.visitor(player.cookie))).toEqual(game);
});

test("kept dice stay, and a call locks the turn to its box", async () => {
  const [first, , , fourth] = (await roll()).mySeat.dice;
  const { mySeat } = await roll({ keep: [3, 0], call: "call.high" });
  expect([mySeat.dice[0], mySeat.dice[3]]).toEqual([first, fourth]);
  expect(mySeat).toMatchObject({ kept: [0, 3], called: "call.high", diceRolled: 8 });
  const points = mySeat.dice.reduce((a, b) => a + b);
  expect(mySeat.options).toEqual([{ box: "call.high", points }]);
});

test.each([
  ["NOT_ROLLED", 0, SCORE, { box: "free.ones" }],
  ["KEEP_BEFORE_ROLL", 0, ROLL, { keep: [0] }],
  ["KEEPS_ALL", 1, ROLL, { keep: [0, 1, 2, 3, 4] }],
  ["UNKNOWN_BOX", 1, SCORE, { box: "__proto__" }],
  ["UNKNOWN_BOX", 1, ROLL, { call: "" }],
  ["OUT_OF_ORDER", 1, SCORE, { box: "down.twos" }],
  ["NOT_A_CALL_BOX", 1, ROLL, { call: "free.ones" }],
  ["NOT_CALLED", 2, SCORE, { box: "call.ones" }],
  ["NO_ROLLS_LEFT", 3, ROLL, {}],
])("%s is named, and changes nothing", async (reason, rolls, operation, more) => {
  for (let count = 0; count < rolls; count++) await roll();
  const refusal = await player.refused(operation, { ...at(game), ...more });
  expect(refusal).toMatchObject({ code: "ILLEGAL_MOVE", reason });
  expect(await look()).toEqual(game);
});

test.each([{ keep: [5] }, { keep: [-1] }, { keep: [1, 1] }, { move: -1 }])(
  "%j is bad input",
  async (more) => {
    await roll();
    expect((await player.refused(ROLL, { ...at(game), ...more })).code).toBe("BAD_USER_INPUT");
    expect(await look()).toEqual(game);
  },
);

test("a double click rolls once, also across replicas", async () => {
  await roll();
  const tabs = [player, replica.visitor(player.cookie)];
  const answers = await Promise.all(
    [0, 1, 2, 3, 4, 5].map((n) =>
      tabs[n % 2].ask(ROLL, { ...at(game), keep: n < 3 ? [0, 1] : [1, 0] }),
    ),
  );
  expect(answers[0].mySeat).toMatchObject({ move: 2, rollsUsed: 2 });
  expect(answers).toEqual(answers.map(() => answers[0]));
});

test("of two tabs on two replicas one wins each turn, and the other is told to catch up", async () => {
  const tabs = [player, replica.visitor(player.cookie)];
  for (let turn = 1; turn <= 20; turn++) {
    game = await tabs[turn % 2].ask(ROLL, at(game));
    const answers = await Promise.all(
      tabs.map((tab, n) => tab.send(SCORE, { ...at(game), box: game.mySeat.options[n].box })),
    );
    const codes = answers.map(({ errors }) => errors?.[0].extensions.code);
    expect(codes.toSorted()).toEqual(["STALE_MOVE", undefined]);
    game = await look(tabs[codes.indexOf("STALE_MOVE")]);
    expect(game).toEqual(answers[codes.indexOf(undefined)].data.score);
  }
});

test("a write that never ends stops no other game's moves", async () => {
  const other = await player.ask(START);
  await site.sql(`
    create function game.stall() returns trigger language plpgsql
      as 'begin perform pg_advisory_xact_lock(1); return new; end';
    create trigger stall before update on game.games
      for each row when (new.id = '${game.id}') execute function game.stall()`);
  const release = await site.hold("select pg_advisory_xact_lock(1)");
  const stalled = player.send(ROLL, at(game));
  const WAITING = `select from pg_stat_activity
    where datname = current_database() and wait_event = 'advisory' and query like '%append_moves%'`;
  await eventually(async () => expect(await site.sql(WAITING)).toHaveLength(1));
  const rolled = await player.ask(ROLL, at(other)).finally(release);
  expect(rolled.mySeat.move).toBe(1);
  await stalled;
});

test("only the latest move can be sent again", async () => {
  const first = at(game);
  await roll();
  await roll();
  expect((await player.refused(ROLL, first)).code).toBe("STALE_MOVE");
  expect((await player.refused(ROLL, { ...at(game), move: 3 })).code).toBe("STALE_MOVE");
});

test("a finishing move that is sent twice finishes once", async () => {
  game = await P.playOn(player, await player.ask(START, { variant: "YATZY" }), 14);
  await roll();
  const last = { ...at(game), box: game.mySeat.options[0].box };
  const [one, other] = await Promise.all([player.ask(SCORE, last), player.ask(SCORE, last)]);
  expect([one.finished, other]).toEqual([true, one]);
  await eventually(async () => expect(await site.sql("table game.outbox")).toEqual([]));
  expect(await site.sql("select from event_log.messages where key = $1", [game.id])).toHaveLength(
    1,
  );
  expect(await player.refused(ROLL, at(one))).toMatchObject({ reason: "GAME_OVER" });
  expect(await player.refused(ABANDON, at(one))).toMatchObject({ reason: "GAME_OVER" });
});

test("a requestId starts one game, and is the player's own", async () => {
  const request = { requestId: "tap 1" };
  const games = await Promise.all([1, 2, 3].map(() => player.ask(START, request)));
  expect(games).toEqual([games[0], games[0], games[0]]);
  const other = await P.asGuest(site.visitor());
  expect((await other.ask(START, request)).id).not.toBe(games[0].id);
  const reused = await player.refused(START, { ...request, variant: "YATZY" });
  expect(reused).toMatchObject({ code: "BAD_USER_INPUT", field: "requestId" });
});

test("abandoning forfeits the seat, reveals the seed, and can be sent again", async () => {
  await roll();
  const abandoned = await player.ask(ABANDON, at(game));
  expect(abandoned).toMatchObject({ finished: true, mySeat: { status: "FORFEITED", options: [] } });
  expect(abandoned.seed).toMatch(/^[0-9a-f]{64}$/);
  expect(await player.ask(ABANDON, at(game))).toEqual(abandoned);
  expect(await player.refused(ROLL, at(game))).toMatchObject({ reason: "GAME_OVER" });
});

test("nobody else can see a running game or move in it", async () => {
  await roll();
  const stranger = await P.signUp(site.visitor());
  for (const [client, code] of [
    [stranger, "NOT_FOUND"],
    [site.visitor(), "UNAUTHENTICATED"],
  ]) {
    expect(await look(client)).toBeNull();
    for (const operation of [ROLL, SCORE, ABANDON]) {
      expect((await client.refused(operation, { ...at(game), box: "free.ones" })).code).toBe(code);
    }
  }
  expect(await look()).toEqual(game);
  expect(await player.ask(LOOK, { id: "not an id" })).toBeNull();
});

test("no route gives a running game's seed, not even to its player", async () => {
  await roll();
  const [{ seed }] = await site.sql("select seed from game.games where id = $1", [game.id]);
  const all = `${P.GAME} moves { kind keep box dice } seats { id player { id name } }`;
  const entity = `[{ __typename: "Game", id: "${game.id}" }]`;
  const answers = await Promise.all([
    player.send(`{ game(id: "${game.id}") { ${all} } me { games { nodes { ${all} } } } }`),
    player.send(`{ _entities(representations: ${entity}) { ... on Game { seed } } }`),
    player.send(SCORE, { ...at(game), box: "nowhere" }),
  ]);
  expect(answers[0].data.me.games.nodes[0].seedHash).toBe(game.seedHash);
  expect(answers[1].status).toBe(400);
  for (const encoding of ["hex", "base64"]) {
    expect(JSON.stringify(answers)).not.toContain(seed.toString(encoding));
  }
});

describe("My Games", () => {
  const MINE = `query ($first: Int! = 20, $after: String, $finished: Boolean) { me {
    games(first: $first, after: $after, finished: $finished) {
      nodes { id } pageInfo { hasNextPage endCursor }
    }
  } }`;
  const ids = (page) => page.nodes.map(({ id }) => id);

  test("pages through every game, latest start first, and can pick the running ones", async () => {
    const started = [game.id];
    for (let count = 0; count < 6; count++) {
      site.advance(1000);
      started.unshift((await player.ask(START)).id);
    }
    await player.ask(ABANDON, { gameId: started[2] });

    const seen = [];
    for (let pageInfo = { hasNextPage: true, endCursor: null }; pageInfo.hasNextPage; ) {
      const { games } = await player.ask(MINE, { first: 3, after: pageInfo.endCursor });
      seen.push(ids(games));
      ({ pageInfo } = games);
    }
    expect(seen).toEqual([started.slice(0, 3), started.slice(3, 6), started.slice(6)]);
    expect(ids((await player.ask(MINE, { finished: true })).games)).toEqual([started[2]]);
    expect(ids((await player.ask(MINE, { finished: false })).games)).toEqual(
      started.toSpliced(2, 1),
    );
  });

  test.each([{ first: 101 }, { first: -1 }, { after: "nonsense" }, { after: "WzEsMl0" }])(
    "refuses %j",
    async (page) => expect((await player.refused(MINE, page)).code).toBe("BAD_USER_INPUT"),
  );
});
