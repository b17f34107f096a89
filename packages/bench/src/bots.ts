// `npm run bench -- bots [variant …] [--games <count>]`
import { createHash } from "node:crypto";
import { parseArgs } from "node:util";
import { CPU_LEVELS, type CpuLevel, diceFromSeed, sum, VARIANT_IDS } from "@tixy/rules";
import { cpuMove, type Engine, engineFor, playSolo, seededRandom } from "@tixy/strategy";
import { timed } from "./cpu-time.ts";

/** An exact engine's mean is known already, so its games only have to confirm it. */
const GAMES = { learned: 20_000, exact: 4000 };
/** Easy and medium aim at round shares of hard, which takes fewer games to see. */
const LOWER_LEVELS_SHARE = 0.1;

const rounded = (figure: number) => Number(figure.toFixed(2));

/** The dice are the site's own, from seeds. The trainer throws its dice another way. */
function measure(engine: Engine, level: CpuLevel, games: number) {
  const { id, boxes } = engine.variant;
  const random = seededRandom(1);
  const { result: totals, cpuSeconds } = timed(() =>
    Array.from({ length: games }, (_, game) => {
      const dice = diceFromSeed(createHash("sha256").update(`bots ${id} ${game}`).digest("hex"));
      return playSolo(engine, dice, (seat) => cpuMove(engine, seat, level, random)).total;
    }),
  );
  const mean = sum(totals) / games;
  const variance = sum(totals.map((total) => (total - mean) ** 2)) / (games - 1);
  return {
    variant: id,
    level,
    games,
    mean: rounded(mean),
    standardError: rounded(Math.sqrt(variance / games)),
    par: rounded(engine.par),
    cpuMsPerTurn: rounded((1000 * cpuSeconds) / games / boxes.size),
  };
}

export function run(args: string[]) {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { games: { type: "string" } },
  });
  const ids = VARIANT_IDS.filter((id) => positionals.length === 0 || positionals.includes(id));
  if (ids.length < positionals.length || !/^[1-9]\d{2,}$/.test(values.games ?? "100")) {
    console.error(
      `Usage: npm run bench -- bots [${VARIANT_IDS.join("|")} …] [--games <100 or more>]`,
    );
    process.exit(2);
  }

  const results = ids.map((id) => {
    const engine = engineFor(id);
    const games = Number(values.games ?? GAMES[engine.exact ? "exact" : "learned"]);
    const gamesBelowHard = Math.ceil(games * LOWER_LEVELS_SHARE);
    console.error(`Playing ${games} games of ${engine.variant.name}…`);
    const rows = CPU_LEVELS.map((level) =>
      measure(engine, level, level === "HARD" ? games : gamesBelowHard),
    );
    const means = Object.fromEntries(rows.map(({ level, mean }) => [level, mean]));
    return { id, rows, figures: { games, gamesBelowHard, ...means } };
  });
  console.table(results.flatMap(({ rows }) => rows));
  return Object.fromEntries(results.map(({ id, figures }) => [id, figures]));
}
