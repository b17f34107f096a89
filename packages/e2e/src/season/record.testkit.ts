/**
 * What the players and the operator did, as plain facts. The model (this file and `model-*`) works
 * everything else out from them by brute force, and shares no code with the site.
 */
export function newRecord() {
  return {
    /** `{ id, name, sharing, deleted }` for each account. */
    accounts: [],
    /**
     * Each finished game: `{ id, playerId, mode, variant, startedAt, finishedAt, asGuest, voided,
     * total, tixys, diceRolled, hands, original }`. `hands` has the dice scored in each box.
     */
    games: [],
    /** `{ face, box }` by day. */
    luckyDice: {},
  };
}

const HOUR = 3_600_000;
const DAY = 24 * HOUR;

export const dayOf = (time) => new Date(time).toISOString().slice(0, 10);
export const monthOf = (day) => day.slice(0, 7);
export const daysAfter = (day, days) => dayOf(Date.parse(day) + days * DAY);

export function mondayOf(day) {
  return new Date(day).getUTCDay() === 1 ? day : mondayOf(daysAfter(day, -1));
}

export const stands = (game) => !game.asGuest && !game.voided;
export const isFreePlay = (game) => game.mode === "FREE_PLAY";
export const savedUp = (game) => game.finishedAt - game.startedAt > DAY;
export const isDailyInTime = (game) =>
  game.mode === "DAILY" && dayOf(game.startedAt) === dayOf(game.finishedAt);

/** Each player's best game, best first. */
export function ranked(games) {
  const inOrder = games.toSorted(
    (a, b) =>
      b.total - a.total ||
      b.tixys - a.tixys ||
      a.diceRolled - b.diceRolled ||
      a.finishedAt - b.finishedAt ||
      (a.id < b.id ? -1 : 1),
  );
  return inOrder.filter((game) => inOrder.find((g) => g.playerId === game.playerId) === game);
}
