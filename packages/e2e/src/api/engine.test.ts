import { diceFromSeed, newTable, readMove, VARIANT_IDS, VARIANTS, verify } from "@tixy/rules";
import { engineFor, engineGame, onStream } from "@tixy/strategy";
import * as P from "../player.testkit.ts";
import { startTestSite } from "../site.testkit.ts";
import * as T from "../table.testkit.ts";

const START = `mutation (
  $variant: Variant! = KIDS_YATZY, $practice: Boolean! = false, $cpus: [CpuLevel!]! = [],
  $teams: Boolean! = false, $requestId: ID
) {
  startGame(variant: $variant, practice: $practice, cpus: $cpus, teams: $teams, requestId: $requestId) {
    ${P.GAME}
  }
}`;
const SEATS = `query ($id: ID!) { game(id: $id) {
  finished turn seed seedHash moves { seat kind keep box dice }
  seats { cpu player { id } status total rank filled { box } accuracy luck }
} }`;
const HINT = "query ($id: ID!) { hint(gameId: $id) { keep call box expected } }";
const REVIEW = `query ($id: ID!) { review(gameId: $id) {
  total par luck mistakes accuracy exact expectedByTurn
  costliest(first: 3) { turn dice cost played { expected } better { expected } }
  engineGame { total filled { box points } expectedByTurn }
} }`;
const RECORD = `query ($name: String!) { player(name: $name) { statistics {
  variants { variant } againstCpu { level wins losses } scores(variant: KIDS_YATZY) { total accuracy }
} } }`;

let site;
beforeAll(async () => {
  site = await startTestSite({ time: "2027-03-01T10:00:00Z" });
});
afterAll(() => site.stop());

const account = () => P.signUp(site.visitor());
const statistics = async (viewer, { name } = viewer) =>
  (await viewer.ask(RECORD, { name })).statistics;

async function playBy(player, from, choose) {
  let game = from;
  while (!game.finished) {
    const { keep, call, box } = await choose(game);
    game = await player.ask(box ? P.SCORE : P.ROLL, { ...P.at(game), keep, call, box });
  }
  return game;
}

const followHints = (player, from) =>
  playBy(player, from, async (game) => (await player.ask(HINT, game))[0]);

const playWell = (player, from) =>
  playBy(player, from, ({ variant, mySeat }) => {
    const card = new Map(mySeat.filled.map(({ box, points }) => [box, points]));
    return engineFor(variant).advise({ ...mySeat, card, extraBonus: 0 })[0].move;
  });

describe("against the CPU", () => {
  test.each(VARIANT_IDS)(
    "in %s each opponent has played the turn when a score is answered",
    async (variant) => {
      const guest = await P.asGuest(site.visitor());
      const game = await guest.ask(START, { variant, cpus: ["HARD", "EASY", "MEDIUM"] });
      expect(game.mode).toBe("VS_CPU");
      const rolled = await guest.ask(P.ROLL, P.at(game));
      expect((await guest.ask(SEATS, game)).moves).toHaveLength(1);

      const score = { ...P.at(rolled), box: rolled.mySeat.options[0].box };
      expect((await guest.ask(P.SCORE, score)).mySeat.status).toBe("PLAYING");
      const seen = await guest.ask(SEATS, game);
      expect(seen).toMatchObject({ turn: 2, seed: null });
      expect(seen.seats.map(({ cpu, player, filled }) => [cpu, player?.id, filled.length])).toEqual(
        [
          [null, guest.id, 1],
          ["HARD", undefined, 1],
          ["EASY", undefined, 1],
          ["MEDIUM", undefined, 1],
        ],
      );
      await guest.ask(P.SCORE, score);
      expect(await guest.ask(SEATS, game)).toEqual(seen);
      const later =
        "query ($id: ID!) { game(id: $id) { moves(skip: 2) { seat kind keep box dice } } }";
      expect((await guest.ask(later, game)).moves).toEqual(seen.moves.slice(2));
    },
  );

  test("a whole game is ranked, can be verified, is stored move by move, and counts for the win record alone", async () => {
    const player = await account();
    const game = await player.ask(START, { variant: "TIXY", cpus: ["HARD"] });
    await P.playOn(player, game);
    await site.settled();
    const seen = await player.ask(SEATS, game);
    expect(seen.seats).toMatchObject([
      { status: "FINISHED", rank: 2, accuracy: expect.any(Number) },
      { status: "FINISHED", rank: 1, accuracy: null },
    ]);
    const moves = seen.moves.map(({ seat, kind, keep, box, dice }) => ({
      ...readMove(`${seat}${kind[0].toLowerCase()}${keep.join("")}${box ? `:${box}` : ""}`),
      dice,
    }));
    const totals = seen.seats.map(({ total }) => total);
    const start = newTable(VARIANTS.TIXY, { seats: 2 });
    expect(verify(start, { ...seen, moves, totals })).toMatchObject({ fair: true });
    const [stored] = await site.sql("select moves from game.games where id = $1", [game.id]);
    expect(stored.moves.trim().split(" ").map(readMove)).toMatchObject(
      moves.map(({ seat, move }) => ({ seat, move })),
    );

    expect(await statistics(player)).toEqual({
      variants: [],
      scores: [],
      againstCpu: [{ level: "HARD", wins: 0, losses: 1 }],
    });
    expect(await player.ask("{ me { pips { pending } } }")).toEqual({ pips: { pending: 0 } });
    expect(await player.ask("{ board(kind: TIXY_BOARDS) { mine { rank } } }")).toEqual({
      mine: null,
    });
    expect(await site.visitor().ask(SEATS, game)).toBeNull();
    expect(await player.refused(P.RE_PLAY, { gameId: game.id })).toMatchObject({
      code: "FORBIDDEN",
    });
  });

  test("a level is beaten by outranking all its seats, abandoning loses, and a voided game is struck", async () => {
    const player = await account();
    const expected = { EASY: { wins: 0, losses: 0 }, MEDIUM: { wins: 0, losses: 0 } };
    while (expected.EASY.wins === 0) {
      const game = await player.ask(START, { cpus: ["EASY", "MEDIUM", "EASY"] });
      await playWell(player, game);
      const [mine, ...cpus] = (await player.ask(SEATS, game)).seats;
      for (const [level, record] of Object.entries(expected)) {
        record[
          cpus.some(({ cpu, rank }) => cpu === level && rank < mine.rank) ? "losses" : "wins"
        ]++;
      }
    }
    const record = Object.entries(expected).map(([level, games]) => ({ level, ...games }));

    const left = await player.ask(START, { cpus: ["HARD", "HARD"] });
    expect(await player.ask(P.ABANDON, { gameId: left.id })).toMatchObject({
      finished: true,
      mySeat: { status: "FORFEITED", rank: 3 },
    });
    const lost = { level: "HARD", wins: 0, losses: 1 };
    expect((await statistics(player)).againstCpu).toEqual([...record, lost]);
    await site.tixy("void-game", left.id, "--reason", "A test").exit;
    expect((await statistics(player)).againstCpu).toEqual(record);
  });

  test("a start that makes no sense is refused, and a retry finds only its own kind of game", async () => {
    const player = await account();
    const first = { cpus: ["EASY"], requestId: "once" };
    const { id } = await player.ask(START, first);
    expect((await player.ask(START, first)).id).toBe(id);
    for (const [field, wanted] of [
      ["cpus", { cpus: ["EASY", "EASY", "EASY", "EASY"] }],
      ["cpus", { cpus: ["EASY"], practice: true }],
      ["teams", { variant: "YATZY", teams: true, cpus: ["EASY"] }],
      ["requestId", { cpus: ["HARD"], requestId: "once" }],
      ["requestId", { practice: true, requestId: "once" }],
    ]) {
      expect(await player.refused(START, wanted)).toMatchObject({ code: "BAD_USER_INPUT", field });
    }
  });
});

describe("hints", () => {
  test("following them all is the engine's own game, and Practice counts for nothing", async () => {
    const player = await account();
    const start = await player.ask(START, { variant: "YATZY", practice: true });
    expect(await player.ask(HINT, start)).toEqual([
      { keep: [], call: null, box: null, expected: expect.closeTo(248.44, 3) },
    ]);
    const game = await followHints(player, start);
    expect(await player.ask(HINT, game)).toEqual([]);
    const { total, filled } = game.mySeat;
    expect(await player.ask(REVIEW, game)).toMatchObject({
      total,
      mistakes: 0,
      accuracy: 100,
      exact: true,
      costliest: [],
      engineGame: { total, filled },
    });
    await site.settled();
    expect(await statistics(player)).toEqual({ variants: [], scores: [], againstCpu: [] });
  });

  test("in Tixy they hold every box on offer, and calls", async () => {
    const guest = await P.asGuest(site.visitor());
    const start = await guest.ask(START, { variant: "TIXY", practice: true });
    const game = await guest.ask(P.ROLL, P.at(start));
    const hints = await guest.ask(HINT, game);
    expect(hints.flatMap(({ box }) => box ?? []).sort()).toEqual(
      game.mySeat.options.map(({ box }) => box).sort(),
    );
    expect(new Set(hints.flatMap(({ call }) => call ?? [])).size).toBe(12);
  });

  test("nothing analyses a running game of another mode, or another player's game", async () => {
    const [player, other] = await T.accounts(site, 2);
    const finished = await P.playGame(player, "KIDS_YATZY");
    const practice = await player.ask(START, { practice: true });
    const running = [
      await player.ask(START),
      await player.ask(START, { cpus: ["EASY"] }),
      await player.ask(P.START_DAILY),
      await player.ask(P.RE_PLAY, { gameId: finished.id }),
      await T.sitDown([player, other]),
    ];
    for (const game of running) {
      expect(await player.refused(HINT, game)).toMatchObject({ code: "FORBIDDEN" });
      expect(await player.refused(REVIEW, game)).toMatchObject({ code: "FORBIDDEN" });
    }
    for (const stranger of [other, site.visitor()]) {
      expect(await stranger.ask(HINT, practice)).toBeNull();
      expect(await stranger.ask(REVIEW, finished)).toBeNull();
    }
    expect(await player.ask(REVIEW, { id: "no such game" })).toBeNull();
  });
});

describe("a review", () => {
  test("of a Daily adds up, says that it estimates, and holds the engine's game back until the day has closed", async () => {
    const player = await account();
    const game = await P.playDaily(player);
    const review = await player.ask(REVIEW, game);
    const { total, par, luck, mistakes, expectedByTurn, costliest } = review;
    expect(review).toMatchObject({ total: game.mySeat.total, exact: false, engineGame: null });
    expect(par + luck - mistakes).toBeCloseTo(total, 6);
    expect([expectedByTurn.length, expectedByTurn[0], expectedByTurn[48]]).toEqual([
      49,
      par,
      total,
    ]);
    const costs = costliest.map(({ cost }) => cost);
    expect(costs).toEqual(costs.toSorted((one, other) => other - one));
    expect(costliest.map(({ better, played }) => better.expected - played.expected)).toEqual(
      costs.map((cost) => expect.closeTo(cost, 6)),
    );
    expect(costs).toHaveLength(3);

    site.setTime("2027-03-02T00:00:01Z");
    const { engineGame } = await player.ask(REVIEW, game);
    expect(engineGame.total).toBeGreaterThan(total);
    expect(engineGame.expectedByTurn.at(-1)).toBe(engineGame.total);
  });

  test("at a table is of the viewer's own seat and dice, and waits for the seed", async () => {
    const players = await T.accounts(site, 2);
    const table = await T.sitDown(players, { variant: "KIDS_YATZY" });
    await P.playOn(players[0], await players[0].ask(P.LOOK, table), 1);
    for (let turn = 1; turn < 7; turn++) {
      for (const player of players.toReversed()) await T.playTurn(player, table);
    }
    expect(await players[0].ask(REVIEW, table)).toMatchObject({ engineGame: null });
    const { mySeat, seed } = await T.playTurn(players[1], table);
    const dice = onStream(diceFromSeed(seed), 1);
    expect(await players[1].ask(REVIEW, table)).toMatchObject({
      total: mySeat.total,
      engineGame: {
        filled: [...engineGame(engineFor("KIDS_YATZY"), dice).seat.card].map(([box, points]) => ({
          box,
          points,
        })),
      },
    });
  });

  test("gives the profile its accuracy, which is exported, follows sharing and is stored under no player", async () => {
    const player = await P.asGuest(site.visitor());
    const game = await P.playGame(player, "KIDS_YATZY");
    await P.signUp(player);
    const { total, accuracy, luck } = await player.ask(REVIEW, game);
    await site.settled();
    const visitor = site.visitor();
    expect((await statistics(visitor, player)).scores).toEqual([{ total, accuracy }]);
    const download = await fetch(`${site.url}/export/tixy-data.json`, {
      headers: { cookie: player.cookie },
    });
    expect((await download.json()).games).toMatchObject([{ mySeat: { accuracy, luck } }]);

    await player.ask("mutation { setSharing(sharing: false) { id } }");
    await site.settled();
    expect(await statistics(visitor, player)).toBeNull();
    const [{ stored }] = await site.sql(
      "select schema_to_xml('coach', true, false, '')::text as stored",
    );
    expect(stored).toContain(game.id);
    expect(stored).not.toContain(player.id);
  });
});
