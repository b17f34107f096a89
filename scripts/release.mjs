// The root's `prepare`: builds release/, which is all that `npm pack` and a git install ship.
// It holds the command and whatever that depends on, as the lockfile has it, patches included.
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";

const { TIXY_WORKSPACE, npm_config_user_agent, _PACOTE_NO_PREPARE_ } = process.env;
// pnpm runs `prepare` too, at each install, and the build below installs with pnpm.
if (TIXY_WORKSPACE || npm_config_user_agent?.startsWith("pnpm/")) process.exit(0);
// A git install runs it twice: once as it installs the clone's tools, and again as it packs.
if (_PACOTE_NO_PREPARE_) process.exit(0);
const { build, root, run } = await import("./workspace.mjs");

const release = join(root, "release");
const modules = join(release, "node_modules");
const manifestOf = (folder) => JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
const remove = (path) => rmSync(path, { recursive: true, force: true });

build();
remove(release);
const flags = [
  "--prod",
  "--no-optional",
  "--ignore-scripts",
  // A tarball keeps no symbolic links, and npm pack hangs on hard ones.
  "--config.node-linker=hoisted",
  "--config.package-import-method=copy",
];
run("pnpm", ["--filter=@tixy/cli", "deploy", ...flags, release], { quiet: true });
const own = [
  release,
  ...readdirSync(join(modules, "@tixy")).map((name) => join(modules, "@tixy", name)),
];

// Native code depends on the machine, so the root's package.json has npm fetch it there.
const { dependencies, optionalDependencies } = manifestOf(root);
const fetched = { ...dependencies, ...optionalDependencies };
const native = [
  ...own.flatMap((folder) => Object.entries(manifestOf(folder).optionalDependencies ?? {})),
  ...Object.keys(dependencies).map((name) => [name, manifestOf(join(modules, name)).version]),
];
for (const [name, version] of native) {
  if (fetched[name] !== version) throw new Error(`package.json must list ${name} ${version}.`);
  remove(join(modules, name));
}

for (const folder of own) remove(join(folder, "src"));
for (const path of ["pnpm-lock.yaml", "pnpm-workspace.yaml", "node_modules/@types"]) {
  remove(join(release, path));
}
for (const name of readdirSync(modules).filter((name) => name.startsWith("."))) {
  remove(join(modules, name));
}
// Types and source maps are more than half of the files.
for (const entry of readdirSync(release, { recursive: true, withFileTypes: true })) {
  if (entry.isFile() && /\.([cm]?ts|map|flow)$/.test(entry.name)) {
    rmSync(join(entry.parentPath, entry.name));
  }
}
