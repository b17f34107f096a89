// `npm run bench -- scale [--small <players>] [--large <players>] [--rounds <count>]
//   [--data <folder>] [--only seeding|operations|board|overnight …]`
// The seeded sites are kept in `--data`, for further runs on the same UTC day.
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { addDays, dayOf } from "@tixy/rules";
import pg from "pg";
import { z } from "zod";
import { type Rig, withRigs } from "../rig/rig.ts";
import { startTixy } from "../rig/site.ts";
import { timeOperations } from "./operations.ts";
import { timeOvernight } from "./overnight.ts";
import { seeded } from "./seed.ts";
import { createStage } from "./stage.ts";
import { costOfTopFifty } from "./top-fifty.ts";

const PARTS = ["seeding", "operations", "board", "overnight"] as const;

const players = z.coerce.number().int().min(1000).multipleOf(100);
const settings = z.object({
  small: players.default(10_000),
  large: players.default(1_000_000),
  // With its warm-up, as many as the limits on sign-ups and new games allow.
  rounds: z.coerce.number().int().min(1).max(80).default(40),
  data: z.string().optional(),
  only: z.array(z.enum(PARTS)).default([...PARTS]),
});

const rounded = (figure = Number.NaN) => Number(figure.toFixed(2));

function print(rows: readonly object[]): void {
  const tidy = ([name, value]: [string, unknown]) => [
    name,
    typeof value === "number" ? rounded(value) : value,
  ];
  console.table(rows.map((row) => Object.fromEntries(Object.entries(row).map(tidy))));
}

async function measure(newRig: () => Rig, data: string, given: z.infer<typeof settings>) {
  const { small, large, rounds, only } = given;
  const today = dayOf(new Date());
  const siteOf = (players: number) => ({ players, today, eve: false });
  const eves = [large / 10, large].map((players) => ({ players, today, eve: true }));
  if (only.includes("seeding")) {
    for (const one of [siteOf(small), siteOf(large), ...eves]) await seeded(data, one, newRig());
  }

  async function open(players: number) {
    const rig = newRig();
    const folder = await seeded(data, siteOf(players), rig);
    const site = await startTixy({ ...rig, postgres: () => rig.postgres(folder) });
    const pool = new pg.Pool({ connectionString: site.databaseUrl, max: 1 });
    rig.onStop(() => pool.end());
    return { rig, ...site, stage: createStage(site.url, pool, siteOf(players)) };
  }

  async function operations() {
    const sites = [await open(small), await open(large)] as const;
    const rows = await timeOperations(sites[0].stage, sites[1].stage, rounds);
    print(rows);
    for (const { rig } of sites) await rig.stop();
    return { worstGrowth: rounded(rows[0]?.growth), worstOperation: rows[0]?.operation };
  }

  async function board() {
    const [site, stockRig] = [await open(large), newRig()];
    const rows = await costOfTopFifty(site, stockRig, addDays(today, -1));
    print(rows);
    for (const rig of [stockRig, site.rig]) await rig.stop();
    return { boardVsStockApollo: Number(rows[0]?.share.toFixed(3)) };
  }

  async function overnight() {
    const nights = [];
    for (const eve of eves) {
      const rig = newRig();
      nights.push(await timeOvernight(rig, await seeded(data, eve, rig), eve));
    }
    print(nights);
    return {
      overnightGrowth: rounded(Number(nights[1]?.runSeconds) / Number(nights[0]?.runSeconds)),
    };
  }

  return {
    ...(only.includes("operations") && (await operations())),
    ...(only.includes("board") && (await board())),
    ...(only.includes("overnight") && (await overnight())),
  };
}

export async function run(args: string[]) {
  const text = { type: "string" } as const;
  const options = {
    small: text,
    large: text,
    rounds: text,
    data: text,
    only: { ...text, multiple: true },
  } as const;
  const given = settings.parse(parseArgs({ args, options }).values);
  const data = given.data ? resolve(given.data) : await mkdtemp(join(tmpdir(), "tixy-scale-"));
  try {
    return await withRigs((newRig) => measure(newRig, data, given));
  } finally {
    if (!given.data) await rm(data, { recursive: true, force: true });
  }
}
