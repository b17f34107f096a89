import { setTimeout as sleep } from "node:timers/promises";
import { type Party, playMoves } from "../moves/contender.ts";

const TRIAL_MOVES = 8000;

/** Moves a second, with every party moving as soon as it can. The first pass warms up. */
export async function saturatingRate(parties: readonly Party[]): Promise<number> {
  await playMoves(parties, TRIAL_MOVES);
  const start = performance.now();
  await playMoves(parties, TRIAL_MOVES);
  return (1000 * TRIAL_MOVES) / (performance.now() - start);
}

/**
 * Has the parties move at a fixed rate, in turn. Each move is timed from when it was due, so one
 * that waits for its party's last move counts that wait too.
 */
export async function moveAtRate(parties: readonly Party[], perSecond: number, seconds: number) {
  const start = performance.now();
  const gapMs = 1000 / perSecond;
  const times: number[] = [];
  await Promise.all(
    parties.map(async (move, index) => {
      for (let due = index * gapMs; due < seconds * 1000; due += parties.length * gapMs) {
        const early = start + due - performance.now();
        if (early > 0) await sleep(Math.ceil(early));
        await move();
        times.push(performance.now() - start - due);
      }
    }),
  );
  return times;
}

export function percentiles(milliseconds: readonly number[]) {
  const sorted = milliseconds.toSorted((one, other) => one - other);
  const at = (share: number) => Number(sorted[Math.floor(share * sorted.length)]?.toFixed(1));
  return { count: sorted.length, p50: at(0.5), p99: at(0.99) };
}
