import { CPU_LEVELS } from "@tixy/rules";
import { Figures } from "../design/Figures.tsx";
import paper from "../design/paper.module.css";
import type { CpuWinsFragment } from "../generated/api.ts";
import { figure } from "../wording.ts";
import { LEVEL_NAMES } from "./names.ts";

export function WinRecord({ records }: { records: readonly CpuWinsFragment[] }) {
  if (records.length === 0) return null;
  const figures = CPU_LEVELS.map((level) => {
    const { wins = 0, losses = 0 } = records.find((record) => record.level === level) ?? {};
    const games = wins + losses;
    return [LEVEL_NAMES[level], games > 0 ? `${figure(wins)} of ${figure(games)}` : "–"];
  });
  return (
    <section className={paper.card} aria-label="Wins against the CPU">
      <h2>Wins against the CPU</h2>
      <Figures figures={Object.fromEntries(figures)} />
    </section>
  );
}
