import { setTimeout as sleep } from "node:timers/promises";
import { type GameSeen, nextMove } from "../moves/contender.ts";
import { graphqlDealer } from "../moves/tixy.ts";
import { signUp } from "../rig/client.ts";

const POLL_MS = 10;
const ON_BOARD = "{ board(kind: FREE_PLAY, first: 1) { mine { rank } } }";
const PIPS = "{ me { pips { pending } } }";

/** A new player with one move left, so that their game is sure to be their best. */
export async function finisher(url: string) {
  const player = await signUp(url);
  const dealer = graphqlDealer(player);
  let game: GameSeen = await dealer.start();
  const isLast = ({ mySeat }: GameSeen) =>
    mySeat.filled.length === 47 && nextMove(mySeat).type === "score";
  while (!isLast(game)) game = await dealer.move(game, nextMove(game.mySeat));

  /** The time from sending that move until the board and the pips show it. */
  return async () => {
    const start = performance.now();
    async function until(shows: () => Promise<unknown>): Promise<number> {
      while (!(await shows())) await sleep(POLL_MS);
      return performance.now() - start;
    }
    await dealer.move(game, nextMove(game.mySeat));
    const [board, pips] = await Promise.all([
      until(async () => (await player.ask<{ mine: unknown }>(ON_BOARD)).mine),
      until(async () => (await player.ask<{ pips: { pending: number } }>(PIPS)).pips.pending),
    ]);
    return { board, pips };
  };
}
