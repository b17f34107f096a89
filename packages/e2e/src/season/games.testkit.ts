import { createHash } from "node:crypto";
import { withSeed } from "./chance.testkit.ts";

const SEAT = "mySeat { move dice rollsUsed options { box points } }";
const STARTED = "id mode variant startedAt seedHash";
const FREE_PLAY = `mutation ($variant: Variant!) { startGame(variant: $variant) { ${STARTED} } }`;
const DAILY = `mutation { startDaily { ${STARTED} } }`;
const RE_PLAY = `mutation ($gameId: ID!) { rePlay(gameId: $gameId) { ${STARTED} } }`;
const ROLL = `mutation ($gameId: ID!, $move: Int!, $keep: [Int!]!, $call: String) {
  roll(gameId: $gameId, move: $move, keep: $keep, call: $call) { ${SEAT} }
}`;
const SCORE = `mutation ($gameId: ID!, $move: Int!, $box: String!) {
  score(gameId: $gameId, move: $move, box: $box) { id }
}`;
const LAST_SCORE = `mutation ($gameId: ID!, $move: Int!, $box: String!) {
  score(gameId: $gameId, move: $move, box: $box) { finishedAt mySeat { move total } }
}`;

const TURNS = { TIXY: 48, YATZY: 15 };

export const hashOf = (seed) => createHash("sha256").update(seed).digest("hex");

/** Starts a game. A Daily takes no seed but the day's, and a Re-Play none but its original's. */
export async function startGame({ player, mode, variant = "TIXY", original }, seed) {
  if (mode === "DAILY") return player.ask(DAILY);
  if (mode === "RE_PLAY") return player.ask(RE_PLAY, { gameId: original.id });
  const game = await withSeed(seed, () => player.ask(FREE_PLAY, { variant }));
  expect(game.seedHash).toBe(hashOf(seed));
  return game;
}

/**
 * Plays all but the last move, and answers with a function that makes it and gives the game's
 * facts. Only the total and the times are taken from the site: the rest is counted from the dice.
 */
export async function playToLastMove({ player, style, original }, started) {
  const { id: gameId, mode, variant } = started;
  const hands = {};
  const turnsWithTixy = new Set();
  let diceRolled = 5;
  let { mySeat: seat } = await player.ask(ROLL, { gameId, move: 0, keep: [] });

  async function finish(box) {
    const { finishedAt, mySeat } = await player.ask(LAST_SCORE, { gameId, move: seat.move, box });
    return {
      ...{ id: gameId, playerId: player.id, mode, variant, original, hands, diceRolled },
      startedAt: Date.parse(started.startedAt),
      finishedAt: Date.parse(finishedAt),
      asGuest: !player.name,
      voided: false,
      total: mySeat.total,
      tixys: turnsWithTixy.size,
      moves: mySeat.move,
    };
  }

  for (let turn = 0; ; ) {
    if (new Set(seat.dice).size === 1) turnsWithTixy.add(turn);
    const { move } = seat;
    const { box, keep, call } = style({ ...seat, turn });
    if (keep) {
      seat = (await player.ask(ROLL, { gameId, move, keep, call })).mySeat;
      diceRolled += 5 - keep.length;
      continue;
    }
    hands[box] = seat.dice;
    if (++turn === TURNS[variant]) return () => finish(box);
    await player.ask(SCORE, { gameId, move, box });
    seat = (await player.ask(ROLL, { gameId, move: move + 1, keep: [] })).mySeat;
    diceRolled += 5;
  }
}
