// `npm run bench -- live [idle] [subscribers] [latency] [flood] [soak] [--minutes <count>]`
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { z } from "zod";
import { type Party, playMoves, SEATS } from "../moves/contender.ts";
import { partiesAt } from "../moves/tixy.ts";
import { type Rig, withRigs } from "../rig/rig.ts";
import { startTixy } from "../rig/site.ts";
import { flood } from "./flood.ts";
import { heapReader, REPORTS_HEAP } from "./heap.ts";
import { idleSite } from "./idle.ts";
import { moveAtRate, percentiles, saturatingRate } from "./latency.ts";
import { finisher } from "./rewards.ts";
import { heapPerSubscriber } from "./subscribers.ts";

const SUBSCRIBERS = 10_000;
const PLAYERS = 32;
const MOVES_PER_GAME = 185;
const FINISHERS = 100;
const TIMED_SECONDS = 25;
const SOAK_MOVES_PER_SECOND = { solo: 150, table: 30 };

const several = <Made>(length: number, make: () => Promise<Made>) =>
  Promise.all(Array.from({ length }, make));

/** Spreads the parties over the length of a game. */
const stagger = (parties: readonly Party[], seats: number) =>
  parties.map((party, index) =>
    playMoves([party], (index * seats * MOVES_PER_GAME) / parties.length),
  );

const startSite = (rig: Rig) => startTixy(rig, REPORTS_HEAP);

async function seat(url: string) {
  const { solo, table } = partiesAt(url);
  return { solo: await several(PLAYERS, solo), table: await several(PLAYERS / SEATS, table) };
}

async function subscribers(rig: Rig) {
  const [{ url }, heapOf] = [await startSite(rig), heapReader(rig)];
  return {
    heapBytesPerSubscriber: await heapPerSubscriber(url, SUBSCRIBERS, () => heapOf("gateway")),
  };
}

async function latency(rig: Rig) {
  const { url } = await startSite(rig);
  const { solo, table } = await seat(url);
  // Left in step, all games would end and begin in the same second.
  await Promise.all([...stagger(solo, 1), ...stagger(table, SEATS)]);
  const finishers = await several(FINISHERS, () => finisher(url));
  const saturating = { solo: await saturatingRate(solo), table: await saturatingRate(table) };
  const move = await moveAtRate(solo, saturating.solo / 2, TIMED_SECONDS);
  const toTableMates = await moveAtRate(table, saturating.table / 2, TIMED_SECONDS);
  const [, ...rewards] = await Promise.all([
    moveAtRate(solo, saturating.solo / 2, TIMED_SECONDS),
    ...finishers.map((finish, index) =>
      sleep((index * TIMED_SECONDS * 1000) / FINISHERS).then(finish),
    ),
  ]);
  const milliseconds = {
    move: percentiles(move),
    toTableMates: percentiles(toTableMates),
    toBoard: percentiles(rewards.map(({ board }) => board)),
    toPips: percentiles(rewards.map(({ pips }) => pips)),
  };
  console.table(milliseconds);
  return {
    soloMovesPerSecond: Math.round(saturating.solo),
    tableMovesPerSecond: Math.round(saturating.table),
    milliseconds,
  };
}

async function soak(rig: Rig, minutes: number) {
  const [{ url, parts }, heapOf] = [await startSite(rig), heapReader(rig)];
  const { solo, table } = await seat(url);
  const megabytes: Record<string, number>[] = [];
  for (let minute = 0; minute < minutes; minute++) {
    await Promise.all([
      moveAtRate(solo, SOAK_MOVES_PER_SECOND.solo, 60),
      moveAtRate(table, SOAK_MOVES_PER_SECOND.table, 60),
    ]);
    const heaps = parts.map(async (part) => [
      part,
      Number(((await heapOf(part)) / 1e6).toFixed(1)),
    ]);
    megabytes.push(Object.fromEntries(await Promise.all(heaps)));
  }
  console.table(megabytes);
  return {
    soakHeapMegabytes: megabytes.map((heaps) =>
      Math.round(Object.values(heaps).reduce((all, one) => all + one)),
    ),
  };
}

const PARTS = { idle: idleSite, subscribers, latency, flood, soak };
const NAMES = Object.keys(PARTS) as (keyof typeof PARTS)[];

export async function run(args: string[]) {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { minutes: { type: "string" } },
  });
  const minutes = z.coerce.number().int().min(1).max(600).default(15).parse(values.minutes);
  const figures = {};
  for (const name of positionals.length > 0 ? z.array(z.enum(NAMES)).parse(positionals) : NAMES) {
    console.error(`Measuring ${name}…`);
    Object.assign(figures, await withRigs<object>((newRig) => PARTS[name](newRig(), minutes)));
  }
  return figures;
}
