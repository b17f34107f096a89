import { builtForGateway } from "@tixy/testing";
import { buildSchema } from "graphql";
import { checkRanks, READING } from "./reading.ts";
import type { Stage } from "./stage.ts";
import { WRITING } from "./writing.ts";

const NOT_TIMED = {
  rebuildService: "It reads every fact again, so it grows with the site by design",
  demoSeason: "It fills an empty site, and a seeded one is not",
};

const WARM_UP_SHARE = 0.25;

export const median = (values: readonly number[]) =>
  values.toSorted((one, other) => one - other)[Math.floor(values.length / 2)] ?? Number.NaN;

async function checkCoverage(stage: Stage): Promise<void> {
  const schema = buildSchema(builtForGateway("supergraph.graphql"));
  const fields = [schema.getQueryType(), schema.getMutationType()].flatMap((root) =>
    Object.keys(root?.getFields() ?? {}),
  );
  const { paths } = JSON.parse(
    await stage.visitor().get("GET /openapi.json", "/api/v1/openapi.json"),
  );
  const routes = Object.keys(paths).map((path) => `/api/v1${path}`);
  const covered = new Set([...stage.timedFields(), ...stage.routes, ...Object.keys(NOT_TIMED)]);
  const missing = [...fields, ...routes].filter((name) => !covered.has(name));
  if (missing.length > 0) throw new Error(`Neither timed nor excused: ${missing.join(", ")}`);
}

/** Each operation's median time on both sites, worst growth first. The sites take turns by scene. */
export async function timeOperations(small: Stage, large: Stage, rounds: number) {
  const warmUp = Math.ceil(rounds * WARM_UP_SHARE);
  for (const stage of [small, large]) await checkRanks(stage);
  for (let round = -warmUp; round < rounds; round++) {
    if (round % 10 === 0) console.error(`Round ${round} of ${rounds}…`);
    if (round === 0) for (const { times } of [small, large]) times.clear();
    for (const scene of [...READING, ...WRITING]) {
      // Each goes first in turn, since a scene's events are handled during the next.
      for (const stage of round % 2 ? [small, large] : [large, small]) await scene(stage);
    }
    if (round === -warmUp) await checkCoverage(small);
  }

  const rows = [...small.times].map(([operation, times]) => {
    const [smallMs, largeMs] = [median(times), median(large.times.get(operation) ?? [])];
    return { operation, smallMs, largeMs, growth: largeMs / smallMs };
  });
  for (const [field, reason] of Object.entries(NOT_TIMED))
    console.log(`Not timed: ${field}. ${reason}.`);
  return rows.sort((one, other) => other.growth - one.growth);
}
