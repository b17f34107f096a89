// The site from source, restarted on each change, behind Vite's server for the client.
import { spawn } from "node:child_process";
import { join } from "node:path";
import { build, root } from "./workspace.mjs";

build();
const env = { DATA_DIR: join(root, ".dev-data"), RATE_LIMITS: "off", ...process.env };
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
const stdio = ["ignore", "inherit", "inherit"];
const children = [
  spawn("tsx", site, { cwd: root, env, stdio }),
  spawn(join(web, "node_modules", ".bin", "vite"), ["--clearScreen=false"], {
    cwd: web,
    env,
    stdio,
  }),
];

function stop() {
  for (const child of children) child.kill();
}
process.on("SIGINT", stop).on("SIGTERM", stop);
for (const child of children) child.on("exit", stop);
