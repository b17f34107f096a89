#!/usr/bin/env node
import { setFlagsFromString } from "node:v8";
import { Argument, program } from "commander";
import { addBackupCommands } from "./backup/commands.ts";
import { addOperatorCommands } from "./commands.ts";
import { loadEnvFile } from "./env-file.ts";
import { startPart } from "./part.ts";
import { SERVICE_NAMES } from "./parts.ts";
import { addSecretsCommand } from "./secrets.ts";
import { startSite } from "./site.ts";
import type { Running } from "./teardown.ts";

// Requests that wait for a batch look long-lived to V8. It would then make their like in the old
// heap, where each dead one keeps its whole request alive until the next full collection.
setFlagsFromString("--no-allocation-site-pretenuring");

/** Longer than any request may take. */
const DRAIN_MS = 40_000;

function fail(error: unknown): never {
  const { code, port, message } = error as NodeJS.ErrnoException & { port?: number };
  const inUse = code === "EADDRINUSE" && `Port ${port} is in use. Set PORT to another.`;
  console.error(inUse || message || String(code));
  process.exit(1);
}

/** A signal that comes during the start waits for it, so that nothing is left running. */
function stopOnSignal<Started extends Running>(starting: Promise<Started>): Promise<Started> {
  let stopping = false;
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.on(signal, () => {
      // npm passes on a Ctrl-C that the terminal has sent here as well.
      if (stopping) return;
      stopping = true;
      console.error("Stopping…");
      setTimeout(() => fail(new Error("Stopping took too long.")), DRAIN_MS);
      starting.then((running) => running.stop()).then(() => process.exit(0), fail);
    });
  }
  return starting;
}

program
  .name("tixy")
  .description("Runs and operates a Tixy site. Settings come from the environment and from .env.");

program
  .command("start")
  .description("run the whole site in this process")
  .action(async () => {
    const site = await stopOnSignal(startSite(process.env, { onLost: fail }));
    console.log(`Tixy is ready at ${site.url}`);
    if (site.dataFolder) console.log(`Its data is in ${site.dataFolder}. Stop it with Ctrl-C.`);
  });

program
  .command("serve")
  .description("run the gateway or one service, for a site of separate processes")
  .addArgument(new Argument("<part>").choices(["gateway", ...SERVICE_NAMES]))
  .action(async (part) => void (await stopOnSignal(startPart(part, process.env))));

addSecretsCommand(program);
addBackupCommands(program);
addOperatorCommands(program);

await program.hook("preAction", loadEnvFile).parseAsync().catch(fail);
