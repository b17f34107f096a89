import { VARIANTS } from "@tixy/rules";
import { SOLVED, solve } from "@tixy/strategy";
import { timed } from "./cpu-time.ts";

/** Solves each game from nothing. The time includes compiling its kernel to machine code. */
export function run() {
  const figures = Object.fromEntries(
    SOLVED.map((id) => {
      const { result, cpuSeconds } = timed(() => solve(VARIANTS[id]));
      return [id, { value: Number(result.par.toFixed(5)), cpuSeconds }];
    }),
  );
  console.table(figures);
  return figures;
}
