// `npm run bench -- <name> [its options]`

interface Benchmark {
  /** Prints a table for people, and gives the figures that become the last line, as JSON. */
  run(args: string[]): Promise<object> | object;
}

/** Loaded on demand, so that no benchmark is measured with another's code in its process. */
const BENCHMARKS: Record<string, () => Promise<Benchmark>> = {
  chaos: () => import("./chaos/index.ts"),
  live: () => import("./live/index.ts"),
  moves: () => import("./moves/index.ts"),
  pages: () => import("./pages.ts"),
  scale: () => import("./scale/index.ts"),
  solver: () => import("./solver.ts"),
  bots: () => import("./bots.ts"),
};

const [name, ...args] = process.argv.slice(2);
const load = new Map(Object.entries(BENCHMARKS)).get(name ?? "");
if (load) {
  const { run } = await load();
  console.log(JSON.stringify(await run(args)));
} else {
  console.error(`Usage: npm run bench -- <${Object.keys(BENCHMARKS).join("|")}> [options]`);
  process.exitCode = 2;
}
