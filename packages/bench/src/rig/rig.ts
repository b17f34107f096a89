import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { openPostgres } from "@tixy/postgres";
import { getPort, startProcess } from "@tixy/testing";

export type Rig = ReturnType<typeof createRig>;

export const loopback = async () => `http://127.0.0.1:${await getPort()}`;

/** The server processes of one contender. All listen on loopback, and end with `stop`. */
export function createRig() {
  const pids = new Map<string, number>();
  const stops: (() => Promise<unknown>)[] = [];

  function adopt(name: string, pid: number | undefined, stop: () => Promise<unknown>): void {
    pids.set(name, Number(pid));
    stops.unshift(stop);
  }

  return {
    pids,
    adopt,

    /** A PostgreSQL of its own, with fsync on, so that its CPU is this contender's alone. */
    async postgres(): Promise<string> {
      const folder = await mkdtemp(join(tmpdir(), "tixy-bench-"));
      const { url, close } = await openPostgres(folder);
      const pid = Number.parseInt(
        await readFile(join(folder, "data", "postmaster.pid"), "utf8"),
        10,
      );
      adopt("postgres", pid, () => close().then(() => rm(folder, { recursive: true })));
      return url;
    },

    /** Runs a Node program as in production, and waits until it prints that it is up. */
    async node(name: string, [script, ...args]: [URL, ...string[]], settings: object) {
      const env = {
        PATH: process.env.PATH,
        NODE_OPTIONS: process.env.SERVER_NODE_OPTIONS,
        NODE_ENV: "production",
        APOLLO_TELEMETRY_DISABLED: "true",
        ...settings,
      };
      // Not in the checkout, whose .env may name a real site's database.
      const server = startProcess(process.execPath, [fileURLToPath(script), ...args], {
        env,
        cwd: tmpdir(),
      });
      adopt(name, server.pid, () => server.stop());
      await server.prints(/listening|is ready/i);
      return server;
    },

    async stop(): Promise<void> {
      for (const stop of stops.splice(0)) await stop();
    },
  };
}

/** Runs work on rigs that are stopped afterwards, also on an error or Ctrl-C. */
export async function withRigs<Result>(work: (newRig: () => Rig) => Promise<Result>) {
  const rigs: Rig[] = [];
  const stop = () => Promise.all(rigs.map((rig) => rig.stop()));
  const interrupted = () => void stop().then(() => process.exit(130));
  process.once("SIGINT", interrupted).once("SIGTERM", interrupted);
  try {
    return await work(() => rigs[rigs.push(createRig()) - 1] as Rig);
  } finally {
    await stop();
    process.off("SIGINT", interrupted).off("SIGTERM", interrupted);
  }
}
