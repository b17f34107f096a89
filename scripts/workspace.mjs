// Needs nothing but Node, because it runs before anything is installed.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));
const modules = join(root, "node_modules");
const programs = join(modules, ".bin");

Object.assign(process.env, {
  PATH: `${programs}${delimiter}${process.env.PATH}`,
  APOLLO_TELEMETRY_DISABLED: "true",
  TURBO_TELEMETRY_DISABLED: "1",
  DO_NOT_TRACK: "1",
  // Tells release.mjs that it is being run from within a build.
  TIXY_WORKSPACE: "1",
});

/** Runs a program in the repository's root. If it fails, so does this process. */
export function run(program, args, { quiet = false } = {}) {
  const result = spawnSync(program, args, {
    cwd: root,
    stdio: quiet ? ["ignore", "pipe", "pipe"] : "inherit",
    maxBuffer: Number.POSITIVE_INFINITY,
  });
  if (result.status === 0) return;
  if (quiet) console.error(`${result.stdout ?? ""}${result.stderr ?? ""}`);
  if (result.error) console.error(result.error.message);
  process.exit(result.status ?? 1);
}

/** Installs and builds whatever is out of date. */
export function build() {
  const [major, minor] = process.versions.node.split(".").map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    console.error(`Tixy needs Node 20.19 or later, and this is ${process.versions.node}.`);
    process.exit(1);
  }
  const install = ["install", "--frozen-lockfile"];
  if (existsSync(join(modules, ".modules.yaml")) && existsSync(join(programs, "pnpm"))) {
    run("pnpm", install, { quiet: true });
  } else {
    console.error("Installing and building. This takes a minute, the first time only.");
    // What npm has put there, as it does for a git install, is not laid out as pnpm needs it.
    rmSync(modules, { recursive: true, force: true });
    const { packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
    run("npx", ["--yes", packageManager, ...install], { quiet: true });
  }
  run("turbo", ["run", "build", "--output-logs=errors-only"], { quiet: true });
}
