// `npm run train -- [variant …]`: learns the weights, and then how often each CPU level slips.
import { readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { VARIANT_IDS, VARIANTS, type VariantId } from "@tixy/rules";
import { engineFor } from "../engine.ts";
import { SOLVED } from "../methods.ts";
import { slipRatesFile, weightsFile } from "../shipped.ts";
import { calibrate } from "./calibrate.ts";
import { train } from "./train.ts";

/** The games that the committed weights were trained on. */
const GAMES: Partial<Record<VariantId, number>> = { TIXY: 36_000, MAXI_YATZY: 60_000 };
const USUAL_GAMES = 20_000;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    games: { type: "string" },
    seed: { type: "string", default: "1" },
    "levels-only": { type: "boolean" },
  },
});
const seed = Number(values.seed);
const ids = VARIANT_IDS.filter((id) => positionals.length === 0 || positionals.includes(id));
const counts = [values.seed, values.games ?? "1"];
if (ids.length < positionals.length || !counts.every((count) => /^[1-9]\d*$/.test(count))) {
  console.error(`Usage: npm run train -- [${VARIANT_IDS.join("|")} …]`);
  console.error("       [--games <count>] [--seed <number>] [--levels-only]");
  process.exit(2);
}

for (const id of ids) {
  if (!SOLVED.includes(id) && !values["levels-only"]) {
    const games = Number(values.games ?? GAMES[id] ?? USUAL_GAMES);
    const report = (played: number, mean: number) =>
      console.log(`${id}: ${played} of ${games} games, lately ${mean.toFixed(2)} a game`);
    writeFileSync(weightsFile(id), train(VARIANTS[id], { games, seed, report }));
  }
  const rates = calibrate(engineFor(id), seed);
  console.log(`${id}: slip rates`, rates);
  const all = { ...JSON.parse(readFileSync(slipRatesFile, "utf8")), [id]: rates };
  writeFileSync(slipRatesFile, `${JSON.stringify(all, null, 2)}\n`);
}
