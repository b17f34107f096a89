import { randomBytes } from "node:crypto";
import { closeSync, fchmodSync, fsyncSync, openSync, writeSync } from "node:fs";
import type { Command } from "commander";
import { ENV_FILE, readEnvFile } from "./env-file.ts";

/** docker-compose.yml has no default for any of them. */
const SECRETS = ["SERVICE_SECRET", "POSTGRES_PASSWORD", "REDIS_PASSWORD", "GRAFANA_PASSWORD"];

/** It never replaces one: a PostgreSQL volume keeps the password that it was made with. */
function addSecrets(): void {
  const present = readEnvFile();
  const missing = SECRETS.filter((name) => !present[name]?.trim());
  const lines = missing.map((name) => `\n${name}=${randomBytes(32).toString("hex")}`);
  const file = openSync(ENV_FILE, "a", 0o600);
  fchmodSync(file, 0o600);
  if (lines.length > 0) writeSync(file, `${lines.join("")}\n`);
  fsyncSync(file);
  closeSync(file);
  console.log(
    missing.length > 0
      ? `Added ${missing.join(", ")} to ${ENV_FILE}. Keep a copy of it.`
      : `${ENV_FILE} has every secret already.`,
  );
}

export function addSecretsCommand(program: Command): void {
  program
    .command("secrets")
    .description(`add the secrets that docker-compose.yml needs to ${ENV_FILE}, keeping any there`)
    .action(addSecrets);
}
