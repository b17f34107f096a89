// `npm run chaos`: see docs/reliability.md.
import { parseArgs } from "node:util";
import { sum } from "@tixy/rules";
import { z } from "zod";
import { withRigs } from "../rig/rig.ts";
import { runChaos } from "./run.ts";
import { SHAPES } from "./site.ts";

const FINDINGS_SHOWN = 20;

const count = z.coerce.number().int().min(1);
const settings = z.object({
  seed: count.default(1),
  faults: count.max(10_000).default(200),
  moves: count.max(10_000_000).default(100_000),
  players: count.max(400).default(24),
  shape: z.enum(SHAPES).optional(),
  "pay-twice": z.boolean().default(false),
});

export async function run(args: string[]) {
  const text = { type: "string" } as const;
  const options = {
    seed: text,
    faults: text,
    moves: text,
    players: text,
    shape: text,
    "pay-twice": { type: "boolean" },
  } as const;
  const {
    shape: only,
    "pay-twice": payTwice,
    ...plan
  } = settings.parse(parseArgs({ args, options }).values);

  const runs = await withRigs((newRig) =>
    Promise.all(
      (only ? [only] : SHAPES).map(async (shape) => ({
        shape,
        ...(await runChaos(newRig(), shape, { ...plan, payTwice })),
      })),
    ),
  );
  for (const { shape, suffered, journal, games, findings } of runs) {
    console.log(`${shape}: ${journal.moves} moves in ${games} games`);
    console.table({ ...suffered, ...journal.outcomes });
    for (const { kind, what } of findings.slice(0, FINDINGS_SHOWN)) console.log(`${kind}: ${what}`);
  }

  const findings = runs.flatMap((one) => one.findings);
  const found = (wanted: string) => findings.filter(({ kind }) => kind === wanted).length;
  if (findings.length > 0 || runs.some(({ journal }) => journal.outcomes["internal error"]))
    process.exitCode = 1;
  return {
    faults: sum(runs.flatMap(({ suffered }) => Object.values(suffered))),
    moves: sum(runs.map(({ journal }) => journal.moves)),
    lost: found("lost"),
    doubled: found("doubled"),
    stuck: found("stuck"),
  };
}
