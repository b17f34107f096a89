import { HOUSE_VARIANT } from "@tixy/rules";
import type { Controls, Dependencies, Report, Sitting } from "@tixy/service-kit";
import { startAttempt } from "./attempts.ts";
import { forgetResults } from "./results.ts";
import type { Tables } from "./tables.ts";

async function demonstrate(dependencies: Dependencies<Tables>, sitting: Sitting): Promise<Report> {
  const clock = () => new Date(sitting.startedAt);
  const { id } = await startAttempt({ ...dependencies, clock }, sitting.playerId);
  const input = { ...sitting, id, variant: HOUSE_VARIANT };
  return { next: [{ service: "game", command: "demonstrate", input }] };
}

export const controls = (dependencies: Dependencies<Tables>): Controls => ({
  commands: { demonstrate: (sitting: Sitting) => demonstrate(dependencies, sitting) },
  rebuild: { empty: () => forgetResults(dependencies.db) },
});
