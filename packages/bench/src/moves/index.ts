// `npm run bench -- moves [--players <count>] [--rounds <count>] [--without <name> …]`
// A name is a contender's, or `solo` or `table` for one of the two races.
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { sum } from "@tixy/rules";
import { z } from "zod";
import { cpuSeconds } from "../rig/cpu.ts";
import { type Rig, withRigs } from "../rig/rig.ts";
import { type Contender, type Party, playFor, SEATS } from "./contender.ts";
import { boardgameIo, floor, stockApollo } from "./peers/contenders.ts";
import { tixy } from "./tixy.ts";

const CONTENDERS = { tixy, floor, stockApollo, boardgameIo };
/** A move at a table is five answers, so fewer are needed. */
const WARM_UP_MOVES = { solo: 15_000, table: 4000 };
/** By time, so that no contender waits long enough for its turn to go cold. */
const SLICE_MS = 1500;
/** Work that a slice leaves behind, such as its events, is counted for this long after it. */
const TAIL_MS = 700;

interface Entrant {
  readonly name: string;
  readonly rig: Rig;
  readonly parties: readonly Party[];
}

/** In turns too, and those who are done play on a little: Node drops idle code, and would be cold again. */
async function warm(entrants: readonly Entrant[], moves: number): Promise<void> {
  console.error("Warming up…");
  const left = new Map(entrants.map((entrant) => [entrant, moves]));
  while (Math.max(...left.values()) > 0) {
    for (const [entrant, wanted] of left) {
      const made = await playFor(entrant.parties, wanted > 0 ? SLICE_MS : SLICE_MS / 3);
      left.set(entrant, wanted - made);
    }
  }
}

/** Each entrant's CPU per move, in microseconds. They take turns, so that noise falls on all. */
async function race(
  entrants: readonly Entrant[],
  rounds: number,
  warmUp: number,
): Promise<Record<string, number>> {
  await warm(entrants, warmUp);
  const spent = entrants.map(() => new Map<string, number>());
  const made: number[] = [];
  for (let round = 0; round < rounds; round++) {
    for (const [index, { rig, parties }] of entrants.entries()) {
      const count = (sign: number) => {
        for (const [part, pid] of rig.pids)
          spent[index]?.set(part, (spent[index].get(part) ?? 0) + sign * cpuSeconds(pid));
      };
      count(-1);
      made[index] = (made[index] ?? 0) + (await playFor(parties, SLICE_MS));
      await sleep(TAIL_MS);
      count(1);
    }
  }
  const rows = entrants.map(({ name }, index) => {
    const perMove = (seconds: number) => Math.round((1e6 * seconds) / Number(made[index]));
    const parts = [...(spent[index] ?? [])];
    const all = perMove(sum(parts.map(([, seconds]) => seconds)));
    return {
      name,
      all,
      byProcess: parts.map(([part, seconds]) => `${part} ${perMove(seconds)}`).join(", "),
    };
  });
  console.table(
    rows.map(({ name, all, byProcess }) => ({
      contender: name,
      "CPU µs per move": all,
      byProcess,
    })),
  );
  return Object.fromEntries(rows.map(({ name, all }) => [name, all]));
}

const count = z.coerce.number().int().min(1);
const settings = z.object({ players: count.max(256).default(32), rounds: count.default(12) });

export function run(args: string[]) {
  const options = {
    players: { type: "string" },
    rounds: { type: "string" },
    without: { type: "string", multiple: true },
  } as const;
  const { values } = parseArgs({ args, options });
  const { players, rounds } = settings.parse(values);
  const wanted = (name: string) => !values.without?.includes(name);
  const ratio = (one = Number.NaN, other = Number.NaN) => Number((one / other).toFixed(2));

  return withRigs(async (newRig) => {
    const started: (Contender & { name: string; rig: Rig })[] = [];
    for (const [name, start] of Object.entries(CONTENDERS)) {
      if (!wanted(name)) continue;
      const rig = newRig();
      started.push({ name, rig, ...(await start(rig)) });
    }
    async function seat(kind: "solo" | "table", parties: number): Promise<Entrant[]> {
      if (!wanted(kind)) return [];
      const entrants = started.map(async ({ name, rig, [kind]: party }) =>
        party
          ? { name, rig, parties: await Promise.all(Array.from({ length: parties }, party)) }
          : [],
      );
      return (await Promise.all(entrants)).flat();
    }
    console.log(`${players} players, each in a game of their own`);
    const solo = await race(await seat("solo", players), rounds, WARM_UP_MOVES.solo);
    const tables = Math.ceil(players / SEATS);
    console.log(`${tables} tables of ${SEATS}, every seat receiving every move`);
    const four = await race(await seat("table", tables), rounds, WARM_UP_MOVES.table);
    return {
      vsStockApollo: ratio(solo.stockApollo, solo.tixy),
      vsBoardgameIo: ratio(solo.boardgameIo, solo.tixy),
      fourSeatsVsBoardgameIo: ratio(four.boardgameIo, four.tixy),
      overFloor: ratio(solo.tixy, solo.floor),
    };
  });
}
