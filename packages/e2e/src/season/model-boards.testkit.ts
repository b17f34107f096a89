import {
  dayOf,
  daysAfter,
  isDailyInTime,
  isFreePlay,
  mondayOf,
  monthOf,
  ranked,
  savedUp,
  stands,
} from "./record.testkit.ts";

const PERIOD_OF = { DAY: (day) => day, WEEK: mondayOf, MONTH: monthOf, ALL_TIME: () => "" };

function holds({ kind, variant, period, on }, game, account) {
  if (!stands(game) || account.deleted || game.variant !== variant) return false;
  const day = dayOf(game.finishedAt);
  if (kind === "DAILY") return isDailyInTime(game) && day === on;
  if (!account.sharing || PERIOD_OF[period](day) !== PERIOD_OF[period](on)) return false;
  if (isFreePlay(game)) return period === "ALL_TIME" || !savedUp(game);
  return kind === "TIXY_BOARDS" && isDailyInTime(game);
}

/** A whole board of games, as one viewer sees it today. */
export function gameBoard(record, board, { viewerId, today }) {
  const accountOf = (game) => record.accounts.find(({ id }) => id === game.playerId);
  const games = record.games.filter((game) => holds(board, game, accountOf(game)));
  return ranked(games).map((game, index) => {
    const open = game.mode === "DAILY" && dayOf(game.startedAt) === today;
    return {
      rank: index + 1,
      player: { id: game.playerId, name: accountOf(game).name },
      score: game.total,
      tixys: game.tixys,
      diceRolled: game.diceRolled,
      finishedAt: new Date(game.finishedAt).toISOString(),
      gameId: open && game.playerId !== viewerId ? null : game.id,
    };
  });
}

/** A whole Pips board. The rules leave the order of equal totals open: here it is by id. */
export function pipsBoard(record, pips, { period, on }) {
  const totals = record.accounts
    .filter((account) => !account.deleted)
    .map(({ id, name }) => ({ player: { id, name }, score: pips.total(id, PERIOD_OF[period](on)) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score || (a.player.id < b.player.id ? -1 : 1));
  return totals.map((entry) => ({
    rank: 1 + totals.filter(({ score }) => score > entry.score).length,
    ...entry,
    tixys: null,
    diceRolled: null,
    finishedAt: null,
    gameId: null,
  }));
}

export function streak(record, playerId, today) {
  const days = record.games
    .filter((game) => game.playerId === playerId && stands(game) && isDailyInTime(game))
    .map((game) => dayOf(game.startedAt));
  const runTo = (day) => (days.includes(day) ? 1 + runTo(daysAfter(day, -1)) : 0);
  return {
    current: runTo(today) || runTo(daysAfter(today, -1)),
    best: Math.max(0, ...days.map(runTo)),
  };
}
