import { hashOf } from "./games.testkit.ts";
import { gameBoard, pipsBoard, streak } from "./model-boards.testkit.ts";
import { sum } from "./model-pips.testkit.ts";
import { daysAfter, mondayOf, monthOf } from "./record.testkit.ts";
import { DAYS, DAYS_OFF, seedOfDay } from "./season.testkit.ts";

const PAGE_INFO = "pageInfo { hasNextPage endCursor }";
const ENTRY = "{ rank player { id name } score tixys diceRolled finishedAt gameId }";
const BOARD = `query (
  $kind: BoardKind!, $variant: Variant!, $period: Period!, $on: Date, $first: Int!, $after: String
) {
  board(kind: $kind, variant: $variant, period: $period, on: $on, first: $first, after: $after) {
    nodes ${ENTRY} ${PAGE_INFO} totalCount mine ${ENTRY} aroundMe(each: 2) ${ENTRY}
  }
}`;
const LEDGER = `query ($after: String) { me { pips { activity(first: 7, after: $after) {
  nodes { day cause amount gameId reason } ${PAGE_INFO}
} } } }`;
const STANDING = `{ me {
  streak { current best } pips { lifetime month pending } player { lifetimePips badges { kind month } }
} }`;
const DAILY = "query ($date: Date) { daily(date: $date) { scoreToBeat players seed seedHash } }";

/** How much has been held against the model so far. */
export const compared = { lines: 0, boards: 0, entries: 0 };

async function allPages(read) {
  const pages = [await read(null)];
  while (pages.at(-1).pageInfo.hasNextPage) pages.push(await read(pages.at(-1).pageInfo.endCursor));
  return pages;
}

/**
 * A ledger as sorted text. The rules do not say into how many lines a new settlement of a day is
 * split, so its corrections are added up. Every other line stands for itself.
 */
function ledgerText(lines, isByOperator) {
  const resettled = lines.filter((line) => line.cause === "CORRECTION" && !isByOperator(line));
  const net = [...new Set(resettled.map(({ day }) => day))]
    .map((day) => ({ day, amount: sum(resettled.filter((line) => line.day === day)) }))
    .filter(({ amount }) => amount !== 0);
  return [...lines.filter((line) => !resettled.includes(line)), ...net]
    .map(({ day, cause, amount, gameId, reason }) => [day, cause, amount, gameId, reason].join(" "))
    .sort();
}

async function comparePlayer({ record, pips, today }, player) {
  const { id, name } = player;
  const expected = pips.linesOf(id);
  const pages = await allPages(
    async (after) => (await player.ask(LEDGER, { after })).pips.activity,
  );
  const lines = pages.flatMap((page) => page.nodes);
  const days = lines.map(({ day }) => day);
  const isByOperator = (line) => expected.some((e) => e.byOperator && e.reason === line.reason);
  const me = await player.ask(STANDING);
  const lifetime = pips.total(id);

  expect({
    name,
    ledger: ledgerText(lines, isByOperator),
    days,
    pips: me.pips,
    lifetimePips: me.player.lifetimePips,
    badges: me.player.badges.map(({ kind, month }) => (month ? `${kind} ${month}` : kind)).sort(),
    streak: me.streak,
  }).toEqual({
    name,
    ledger: ledgerText(expected, isByOperator),
    days: days.toSorted().reverse(),
    pips: { lifetime, month: pips.total(id, monthOf(today)), pending: sum(expected) - lifetime },
    lifetimePips: lifetime,
    badges: pips.badges(id).sort(),
    streak: streak(record, id, today),
  });
  compared.lines += lines.length;
}

/** Every board whose period holds one of the days. */
function boardsOver(days) {
  const oneEach = (periodOf) => [...new Map(days.map((day) => [periodOf(day), day])).values()];
  const daysFor = {
    DAY: days,
    WEEK: oneEach(mondayOf),
    MONTH: oneEach(monthOf),
    ALL_TIME: [days[0]],
  };
  const boards = (kind, variant, periods) =>
    periods.flatMap((period) => daysFor[period].map((on) => ({ kind, variant, period, on })));
  return [
    ...boards("DAILY", "TIXY", ["DAY"]),
    ...boards("FREE_PLAY", "TIXY", Object.keys(daysFor)),
    ...boards("FREE_PLAY", "YATZY", Object.keys(daysFor)),
    ...boards("TIXY_BOARDS", "TIXY", ["MONTH", "ALL_TIME"]),
    ...boards("PIPS", "TIXY", ["MONTH", "ALL_TIME"]),
  ];
}

export function modelBoard({ record, pips, today }, board, viewerId = null) {
  if (board.kind === "PIPS") return pipsBoard(record, pips, board);
  return gameBoard(record, { variant: "TIXY", period: "DAY", ...board }, { viewerId, today });
}

async function compareBoard(season, board, viewer) {
  const entries = modelBoard(season, board, viewer.id);
  const first = entries.length > 8 ? 4 : 2;
  const pages = await allPages((after) => viewer.ask(BOARD, { ...board, first, after }));
  const place = entries.findIndex(({ player }) => player.id === viewer.id);
  expect({ board, entries: pages.flatMap((page) => page.nodes) }).toEqual({ board, entries });
  for (const { totalCount, mine, aroundMe } of pages) {
    expect({ board, totalCount, mine, aroundMe }).toEqual({
      board,
      totalCount: entries.length,
      mine: entries[place] ?? null,
      aroundMe: place < 0 ? [] : entries.slice(Math.max(0, place - 2), place + 3),
    });
  }
  compared.boards++;
  compared.entries += entries.length;
}

/** Mostly one of the board's own players, in turn; else any player, or a visitor. */
function viewerOf(season, board) {
  const ids = modelBoard(season, board).map(({ player }) => player.id);
  const anyone = season.players[compared.boards % season.players.length];
  const own = season.players.filter(({ id }) => ids.includes(id));
  const viewers = [...own, anyone, season.site.visitor()];
  return viewers[compared.boards % viewers.length];
}

async function compareDaily(season, date) {
  const entries = modelBoard(season, { kind: "DAILY", on: date });
  const daily = {
    scoreToBeat: entries[0]?.score ?? null,
    players: entries.length,
    seed: date < season.today ? seedOfDay(date).toString("hex") : null,
    seedHash: hashOf(seedOfDay(date)),
  };
  const shown = await season.site.visitor().ask(DAILY, { date });
  expect({ date, shown }).toEqual({ date, shown: DAYS_OFF.includes(date) ? null : daily });
}

/** Holds the boards of games from a day on against the model, whether or not a run has followed. */
export async function compareGameBoards(season, since) {
  await season.site.settled();
  const days = DAYS.filter((day) => day >= since && day <= season.today);
  for (const board of boardsOver(days).filter(({ kind }) => kind !== "PIPS")) {
    await compareBoard(season, board, viewerOf(season, board));
  }
  await Promise.all(days.map((day) => compareDaily(season, day)));
}

/** Every ledger, total, badge, streak and Pips board, and the boards of games from a day on. */
export async function compareAll(season, since = daysAfter(season.today, -2)) {
  await compareGameBoards(season, since);
  await Promise.all(season.players.map((player) => comparePlayer(season, player)));
  const days = [...season.pips.ledger.map(({ day }) => day), season.today];
  for (const board of boardsOver(days).filter(({ kind }) => kind === "PIPS")) {
    await compareBoard(season, board, viewerOf(season, board));
  }
}
