import { spawnSync } from "node:child_process";

/** Installs a folder's own packages here and now, so that no other command has to fetch them. */
export function installExtras(folder: URL, what: string): void {
  const install = spawnSync("pnpm", ["install", "--frozen-lockfile", "--silent"], {
    cwd: folder,
    stdio: "inherit",
  });
  if (install.status !== 0) throw new Error(`${what} could not be installed.`);
}
