// The site from source, restarted on each change, behind Vite's server for the client.
import { spawn } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseEnv } from "node:util";
import { build, root } from "./workspace.mjs";

build();
// Read here, so that both children agree on PORT. A DATABASE_URL in it is for `npm start` only.
const file = join(root, ".env");
const saved = existsSync(file) ? parseEnv(readFileSync(file, "utf8")) : {};
const own = { DATA_DIR: join(root, ".dev-data"), DATABASE_URL: "", RATE_LIMITS: "off" };
const env = { ...saved, ...own, ...process.env };
const site = [
  "watch",
  "--clear-screen=false",
  "--conditions=@tixy/source",
  "--include=services/*/schema.graphql",
  "--include=services/*/migrations/*.sql",
  "--include=packages/web/src/**/*.graphql",
  "scripts/dev-site.mjs",
  "start",
];
const web = join(root, "packages", "web");
// Detached, so that each gets one signal, from here: tsx takes a second as an order to kill.
const options = { env, stdio: ["ignore", "inherit", "inherit"], detached: true };
const running = new Set([
  spawn("tsx", site, { ...options, cwd: root }),
  spawn(join(web, "node_modules", ".bin", "vite"), ["--clearScreen=false"], {
    ...options,
    cwd: web,
  }),
]);

function stop() {
  for (const child of running) child.kill();
  running.clear();
}
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, stop);
for (const child of running) child.on("exit", stop);
