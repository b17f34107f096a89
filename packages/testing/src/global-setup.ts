import { spawnSync } from "node:child_process";
import { unmet } from "./programs.ts";
import { type Server, startPostgres } from "./servers.ts";

export const shared: { postgres?: Server } = {};

/** Starts the one PostgreSQL in which each suite makes its own databases. */
export default async function setUp(): Promise<void> {
  process.env.APOLLO_TELEMETRY_DISABLED = "true";
  process.env.TEST_DOCKER ??= String(spawnSync("docker", ["info"], { timeout: 5000 }).status === 0);
  const missing = unmet().join(", ");
  if (missing && process.env.CI === "true") {
    throw new Error(`With CI=true no suite is skipped, and these are missing: ${missing}.`);
  }
  if (missing) console.warn(`\nSkipping the suites that need: ${missing}. See CONTRIBUTING.md.`);
  shared.postgres = await startPostgres();
  process.env.TEST_POSTGRES_URL = shared.postgres.address;
}
