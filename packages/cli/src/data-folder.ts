import { existsSync, statSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { openPostgres } from "@tixy/postgres";
import { type Environment, readSettings } from "@tixy/service-kit";
import envPaths from "env-paths";
import { z } from "zod";

/** Where a site without DATABASE_URL keeps everything. */
export function dataFolder(environment: Environment) {
  const { DATA_DIR } = readSettings(
    { DATA_DIR: z.string().default(envPaths("tixy", { suffix: "" }).data) },
    environment,
  );
  // No shell expands the ~ of a value in .env.
  const path = resolve(DATA_DIR.replace(/^~(?=\/|$)/, homedir()));
  if (existsSync(path) && !statSync(path).isDirectory()) {
    throw new Error(`DATA_DIR must be a folder, and ${path} is a file.`);
  }
  const postgres = join(path, "postgres");
  const address = join(path, "address");

  return {
    path,
    holdsASite: () => existsSync(postgres),
    openPostgres: (onLost?: (error: unknown) => void) => openPostgres(postgres, { onLost }),
    /** For the operators' commands, which may run without the site's settings. */
    noteAddress: (url: string) => writeFile(address, url),
    notedAddress: () => readFile(address, "utf8").catch(() => undefined),
  };
}
