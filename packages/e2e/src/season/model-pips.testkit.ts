import {
  dayOf,
  isDailyInTime,
  isFreePlay,
  monthOf,
  ranked,
  savedUp,
  stands,
} from "./record.testkit.ts";

const FINISH = { FREE_PLAY: 1, DAILY: 5 };
const MILESTONES = [1200, 1300, 1400, 1500];

export const sum = (lines) => lines.reduce((total, line) => total + line.amount, 0);
const distinct = (values) => [...new Set(values)];

/** The lines that a game earns at its finish. */
function awardsOf(record, game) {
  if (game.variant !== "TIXY" || game.mode === "RE_PLAY" || !stands(game)) return [];
  const line = { playerId: game.playerId, day: dayOf(game.finishedAt), gameId: game.id };
  const lines = [{ ...line, cause: `${game.mode}_FINISH`, amount: FINISH[game.mode] }];
  if (isFreePlay(game)) {
    const { face, box } = record.luckyDice[dayOf(game.startedAt)];
    const amount = game.hands[box].filter((die) => die === face).length;
    if (amount > 0) lines.push({ ...line, cause: "LUCKY_DIE", amount });
  }
  return lines;
}

/** The lines for the players beaten on a day. A deleted account was beaten all the same. */
function beatenOn(games, day) {
  const tixy = games.filter((game) => game.variant === "TIXY" && stands(game));
  const contest = (cause, each, entrants) =>
    ranked(entrants)
      .map(({ playerId }, place, all) => {
        return { playerId, day, cause, amount: each * (all.length - 1 - place) };
      })
      .filter((line) => line.amount > 0);
  const freePlay = tixy.filter((game) => isFreePlay(game) && !savedUp(game));
  return [
    ...contest("DAILY_BEATEN", 1, tixy.filter(isDailyInTime)),
    ...contest("FREE_PLAY_BEATEN", 0.5, freePlay),
  ];
}

/** The ledger, totals and badges that follow from a record. */
export function pipsModel(record) {
  const ledger = [];
  const milestones = new Set();
  let settled = [];
  let lastRun = "";

  const linesOf = (playerId, lines = ledger) => lines.filter((line) => line.playerId === playerId);

  function write(line) {
    ledger.push(line);
    const live = sum(linesOf(line.playerId));
    for (const pips of MILESTONES) if (live >= pips) milestones.add(`${line.playerId} ${pips}`);
  }

  function settle(day) {
    const games = record.games.filter((game) => dayOf(game.finishedAt) === day);
    const beaten = beatenOn(games, day);
    const isWritten = ({ playerId, cause }) =>
      linesOf(playerId).some((line) => line.day === day && line.cause === cause);
    beaten.filter((line) => !isWritten(line)).forEach(write);

    const due = [...beaten, ...games.flatMap((game) => awardsOf(record, game))];
    const paid = ledger.filter((line) => line.day === day && !line.byOperator);
    for (const { id } of record.accounts) {
      const amount = sum(linesOf(id, due)) - sum(linesOf(id, paid));
      if (amount !== 0) write({ playerId: id, day, cause: "CORRECTION", amount });
    }
  }

  /** A player's settled total: for a month, or for life. */
  function total(playerId, month = "") {
    return sum(linesOf(playerId, settled).filter((line) => line.day.startsWith(month)));
  }

  function crowned(month) {
    const top = Math.max(...record.accounts.map(({ id }) => total(id, month)));
    return record.accounts.filter(({ id }) => top > 0 && total(id, month) === top);
  }

  function badges(playerId) {
    const months = distinct(settled.map((line) => monthOf(line.day)));
    const crowns = months
      .filter((month) => month < monthOf(lastRun))
      .filter((month) => crowned(month).some(({ id }) => id === playerId));
    const reached = MILESTONES.filter((pips) => milestones.has(`${playerId} ${pips}`));
    const wonRePlay = record.games.some(
      (game) => game.playerId === playerId && game.original && game.total > game.original.total,
    );
    return [
      ...crowns.map((month) => `MONTHLY_POINTS_LEADER ${month}`),
      ...reached.map((pips) => `PIPS_${pips}`),
      ...(wonRePlay ? ["RE_PLAY_WINNER"] : []),
    ];
  }

  return {
    ledger,
    linesOf,
    total,
    crowned,
    badges,
    finish: (game) => awardsOf(record, game).forEach(write),
    correct: (line) => write({ ...line, cause: "CORRECTION", byOperator: true }),
    /** The overnight run, some time on `today`. */
    run(today) {
      const days = distinct(record.games.map((game) => dayOf(game.finishedAt))).sort();
      for (const day of days) if (day < today) settle(day);
      settled = ledger.filter((line) => line.day < today);
      lastRun = today;
    },
  };
}
