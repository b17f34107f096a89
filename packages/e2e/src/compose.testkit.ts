import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { programs, startProcess } from "@tixy/testing";

export const ROOT = fileURLToPath(new URL("../../../", import.meta.url));

export const SECRETS = {
  SERVICE_SECRET: "s".repeat(64),
  POSTGRES_PASSWORD: "p".repeat(64),
  REDIS_PASSWORD: "r".repeat(64),
  GRAFANA_PASSWORD: "g".repeat(64),
};

export const envFileOf = (settings) =>
  Object.entries(settings)
    .map(([name, value]) => `${name}=${value}\n`)
    .join("");

/** The services of docker-compose.yml, as Docker Compose itself reads them with this .env. */
export async function composedServices(envFile = envFileOf(SECRETS)) {
  const folder = mkdtempSync(join(tmpdir(), "tixy-test-"));
  writeFileSync(join(folder, ".env"), envFile);
  const [program, ...first] = programs.compose ? [programs.compose] : ["docker", "compose"];
  const args = [...first, "--env-file", join(folder, ".env"), "config", "--format", "json"];
  const compose = startProcess(program, args, { cwd: ROOT, env: { PATH: process.env.PATH } });
  const status = await compose.exit;
  rmSync(folder, { recursive: true });
  if (status !== 0) throw new Error(compose.output());
  // A warning would spoil the JSON, and so fails too.
  return JSON.parse(compose.output()).services;
}

/** The gateway and the services, as against the servers that they stand on. */
export const partsOf = (services) =>
  Object.keys(services).filter((name) => services[name].image === services.gateway.image);
