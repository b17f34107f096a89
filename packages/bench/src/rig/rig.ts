import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { openPostgres } from "@tixy/postgres";
import { getPort, startProcess } from "@tixy/testing";

export type Rig = ReturnType<typeof createRig>;

export const loopback = async () => `http://127.0.0.1:${await getPort()}`;

type Command = readonly [script: URL, ...args: string[]];

/** As in production, and not in the checkout, whose .env may name a real site's database. */
function runNode([script, ...args]: Command, settings: object) {
  const env = {
    PATH: process.env.PATH,
    NODE_OPTIONS: process.env.SERVER_NODE_OPTIONS,
    NODE_ENV: "production",
    APOLLO_TELEMETRY_DISABLED: "true",
    ...settings,
  };
  return startProcess(process.execPath, [fileURLToPath(script), ...args], { env, cwd: tmpdir() });
}

/** The server processes of one contender. All listen on loopback, and end with `stop`. */
export function createRig() {
  const pids = new Map<string, number>();
  const servers = new Map<string, ReturnType<typeof runNode>>();
  const stops = new Map<unknown, () => Promise<unknown>>();
  let stopping = Promise.resolve();
  const signal = (name: string, sent: NodeJS.Signals) => process.kill(Number(pids.get(name)), sent);

  /** A process takes the place of an earlier one of its name. */
  function adopt(name: string, pid: number | undefined, stop: () => Promise<unknown>): void {
    pids.set(name, Number(pid));
    stops.set(name, stop);
  }

  return {
    pids,
    servers,
    adopt,
    signal,
    onStop: (stop: () => Promise<unknown>) => void stops.set(stop, stop),

    async kill(name: string): Promise<void> {
      signal(name, "SIGKILL");
      await stops.get(name)?.();
    },

    /** A PostgreSQL of its own, with fsync on, so that its CPU is this contender's alone. */
    async postgres(keptIn?: string): Promise<string> {
      const folder = keptIn ?? (await mkdtemp(join(tmpdir(), "tixy-bench-")));
      const { url, close } = await openPostgres(folder);
      const pid = Number.parseInt(
        await readFile(join(folder, "data", "postmaster.pid"), "utf8"),
        10,
      );
      adopt("postgres", pid, async () => {
        await close();
        if (!keptIn) await rm(folder, { recursive: true });
      });
      return url;
    },

    /** Starts a Node program, and waits until it prints that it is up. */
    async node(name: string, command: Command, settings: object) {
      const server = runNode(command, settings);
      servers.set(name, server);
      adopt(name, server.pid, () => {
        // It may have been paused.
        void server.stop("SIGCONT");
        return server.stop();
      });
      await server.prints(/listening|is ready/i);
      return server;
    },

    /** Runs a Node program to its end. */
    async command(command: Command, settings: object): Promise<void> {
      const running = runNode(command, settings);
      if ((await running.exit) !== 0) throw new Error(running.output());
    },

    /** Also waits for a stop that is under way, as after Ctrl-C. */
    stop(): Promise<void> {
      const all = [...stops.values()].reverse();
      stops.clear();
      stopping = stopping.then(async () => {
        // One that will not stop must not keep the rest running.
        for (const stop of all) await stop().catch(console.error);
      });
      return stopping;
    },
  };
}

const LOG_LINES = 3;

/** Runs work on rigs that are stopped afterwards, also on Ctrl-C. An error shows their last warnings. */
export async function withRigs<Result>(work: (newRig: () => Rig) => Promise<Result>) {
  const rigs: Rig[] = [];
  const stop = () => Promise.all(rigs.map((rig) => rig.stop()));
  const interrupted = () => void stop().then(() => process.exit(130));
  process.once("SIGINT", interrupted).once("SIGTERM", interrupted);
  try {
    return await work(() => rigs[rigs.push(createRig()) - 1] as Rig);
  } catch (error) {
    for (const [name, server] of rigs.flatMap(({ servers }) => [...servers])) {
      const lines = server
        .output()
        .split("\n")
        .filter((line) => /"level":[45]0/.test(line));
      for (const line of lines.slice(-LOG_LINES)) console.error(`${name}: ${line}`);
    }
    throw error;
  } finally {
    await stop();
    process.off("SIGINT", interrupted).off("SIGTERM", interrupted);
  }
}
