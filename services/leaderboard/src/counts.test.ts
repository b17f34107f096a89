import { boardId, boardsFor, rankKey } from "@tixy/rules";
import { createLog, openDependencies } from "@tixy/service-kit";
import { newDatabase } from "@tixy/testing";
import fc from "fast-check";
import { sql } from "kysely";
import { readAround, readPage } from "./boards.ts";
import { countEntries } from "./counts.ts";
import { leaderboard } from "./service.ts";

const NOON = Date.parse("2027-01-04T12:00Z");
const PLAYERS = 14;
const BOARDS = [
  boardId("FREE_PLAY", "TIXY", "ALL_TIME", "2027-01-04"),
  boardId("DAILY", "TIXY", "DAY", "2027-01-04"),
  boardId("PIPS", "TIXY", "MONTH", "2027-01-04"),
  boardId("PIPS", "TIXY", "ALL_TIME", "2027-01-04"),
];

let db;
let handlers;

beforeAll(async () => {
  const environment = { DATABASE_URL: await newDatabase() };
  const dependencies = await openDependencies(leaderboard, {
    environment,
    log: createLog("error"),
  });
  ({ db } = dependencies);
  ({ handlers } = leaderboard.wire(dependencies));
});
afterAll(() => db?.destroy());

const idOf = (kind, number) => `${kind}0000000-0000-4000-8000-${String(number).padStart(12, "0")}`;
const playerId = fc.nat(PLAYERS - 1).map((number) => idOf("a", number));

// Few values, either side of each prefix's boundary, so that entries tie at every depth.
const game = fc.record({
  playerId,
  mode: fc.constantFrom("FREE_PLAY", "DAILY"),
  total: fc.constantFrom(-480, 0, 1000, 1000, 1000, 1001, 2120),
  tixys: fc.constantFrom(0, 0, 10),
  diceRolled: fc.constantFrom(499, 500, 500),
  finishedAt: fc.nat(2).map((ms) => new Date(NOON + ms)),
  isVoided: fc.nat(3).map((number) => number === 0),
});
const halfPips = fc.constantFrom(-2, 0, 1, 1, 1, 99, 100, 9999, 10_000, 2_000_000, 200_000_001);
const totals = fc.uniqueArray(
  fc.record({ playerId, byMonth: fc.record({ "2026-12": halfPips, "2027-01": halfPips }) }),
  { selector: (totals) => totals.playerId, minLength: 4 },
);
const story = fc.record({
  games: fc.array(game, { minLength: 30, maxLength: 40 }),
  nights: fc.array(totals, { minLength: 3, maxLength: 6 }),
  settings: fc.array(fc.record({ playerId, sharing: fc.boolean() }), { minLength: 20 }),
  deleted: playerId,
  order: fc.infiniteStream(fc.noBias(fc.nat())),
});

const finished = ({ mode, isVoided, ...figures }, index) => ({
  gameId: idOf("b", index),
  variant: "TIXY",
  mode,
  startedAt: new Date(NOON),
  gameFinishedAt: figures.finishedAt,
  seats: [{ seat: 0, forfeited: false, ...figures }],
  voided: false,
});

function eventsOf({ games, nights, settings, deleted }) {
  return [
    ...games.flatMap((game, index) => [
      ["game.finished", 1, finished(game, index)],
      ...(game.isVoided ? [["game.finished", 2, { ...finished(game, index), voided: true }]] : []),
    ]),
    ...nights.map((night, version) => [
      "pips.totalled",
      1,
      { players: night.map((totals) => ({ ...totals, version })) },
    ]),
    ...settings.map((setting, version) => ["player.changed", version, { ...setting, name: "Pat" }]),
    ["player.deleted", 99, { playerId: deleted }],
  ];
}

/** The board's players, best first, each ranked by counting those above. */
function naiveBoard({ games, nights, settings, deleted }, board) {
  const shows = ({ playerId }) => {
    const setting = settings.findLast((other) => other.playerId === playerId);
    return playerId !== deleted && setting && (setting.sharing || !board.startsWith("FREE_PLAY"));
  };
  const latest = new Map(nights.flat().map(({ playerId, byMonth }) => [playerId, byMonth]));
  const byPips = [...latest].flatMap(([playerId, byMonth]) => {
    const total = byMonth["2027-01"] + (board.includes("ALL_TIME") ? byMonth["2026-12"] : 0);
    return total > 0 ? { playerId, key: -total } : [];
  });
  const byGames = games.flatMap((game, index) => {
    const result = { ...finished(game, index), ...finished(game, index).seats[0] };
    const competes = !game.isVoided && boardsFor(result).includes(board);
    return competes ? { playerId: game.playerId, key: rankKey(result) } : [];
  });
  const entries = (board.startsWith("PIPS") ? byPips : byGames)
    .filter(shows)
    .sort((a, b) => (a.key > b.key) - (a.key < b.key) || (a.playerId < b.playerId ? -1 : 1))
    .filter((entry, index, all) => all.findIndex((it) => it.playerId === entry.playerId) === index);
  return entries.map(({ playerId, key }) => [
    playerId,
    1 + entries.filter((it) => it.key < key).length,
  ]);
}

const ranks = (entries) => entries.map(({ player, rank }) => [player.id, rank]);

async function pageThrough(board, first, after) {
  const { nodes, pageInfo } = await readPage(db, board, { first, after });
  const rest = pageInfo.hasNextPage ? await pageThrough(board, first, pageInfo.endCursor) : [];
  return [...ranks(nodes), ...rest];
}

test("ranks from counts are those of plain counting, whatever six consumers handle at once", async () => {
  let compared = 0;
  await fc.assert(
    fc.asyncProperty(story, async (story) => {
      await sql`truncate players, results, entries, counts`.execute(db);
      const queue = eventsOf(story)
        .flatMap((event, index) => (index % 5 ? [event] : [event, event]))
        .map((event) => ({ event, at: story.order.next().value }))
        .sort((a, b) => a.at - b.at);
      // Nothing retries here, so a deadlock fails the test.
      const consume = async () => {
        while (queue.length > 0) {
          const [type, version, data] = queue.pop().event;
          await handlers[type]({ version, data });
        }
      };
      await Promise.all(Array.from({ length: 6 }, consume));

      for (const board of BOARDS) {
        const expected = naiveBoard(story, board);
        expect(await countEntries(db, board)).toBe(expected.length);
        expect(await pageThrough(board, 4)).toEqual(expected);
        for (const [index, [id]] of expected.entries()) {
          const each = index % 3;
          const around = expected.slice(Math.max(0, index - each), index + each + 1);
          expect(ranks(await readAround(db, board, id, each))).toEqual(around);
          compared++;
        }
        expect(await readAround(db, board, story.deleted, 2)).toEqual([]);
      }
      expect(await db.selectFrom("counts").selectAll().where("entries", "<=", 0).execute()).toEqual(
        [],
      );
    }),
    { seed: 1, numRuns: 8, endOnFailure: true },
  );
  expect(compared).toBeGreaterThan(150);
});
