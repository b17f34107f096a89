import type { ChildProcess } from "node:child_process";
import { chmod, mkdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import { installedFolders } from "./binaries.ts";
import { openCluster, PORT, USER } from "./cluster.ts";
import { keptSecret } from "./secret.ts";

const POLL_MS = 50;
/** A killed server's children hold its memory for a moment, and a new one must wait for them. */
const RESPAWNS = 20;
const RESPAWN_MS = 250;
const STARTING_UP = "57P03";

export interface LocalPostgres {
  readonly url: string;
  /** False if another process looks after this server. Only the owner revives and stops it. */
  readonly owned: boolean;
  close(): Promise<void>;
}

export interface PostgresOptions {
  /** The folders of the installed servers to choose from. By default they are looked for. */
  readonly installed?: readonly string[];
  /** Told when the server has died and cannot be brought back. */
  readonly onLost?: (error: unknown) => void;
}

/**
 * Starts the PostgreSQL in `folder`, making it if need be, or joins the one that runs there.
 * Ownership is an advisory lock in the server itself. So it ends with the owner's process, however
 * that ends, and the next to come takes over a server that has outlived its owner.
 */
export async function openPostgres(
  folder: string,
  { installed, onLost }: PostgresOptions = {},
): Promise<LocalPostgres> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  await chmod(folder, 0o700);
  const cluster = await openCluster(folder, installed ?? (await installedFolders()));
  const password = await keptSecret(join(folder, "password"));
  await cluster.create(password);

  let socketFolder =
    (await cluster.lastServer())?.socketFolder ?? (await cluster.newSocketFolder());
  const url = () =>
    `postgres://${USER}:${password}@localhost/postgres?host=${socketFolder}&port=${PORT}`;

  async function connect(): Promise<pg.Client> {
    let server: ChildProcess | undefined;
    for (let spawns = 0; ; await sleep(POLL_MS)) {
      const client = new pg.Client(url()).on("error", () => {});
      try {
        await client.connect();
        return client;
      } catch (error) {
        if (error instanceof pg.DatabaseError && error.code !== STARTING_UP) throw error;
        if (error instanceof pg.DatabaseError) continue;
      }
      const running = await cluster.lastServer();
      if (running && running.socketFolder !== socketFolder) {
        await rm(socketFolder, { recursive: true, force: true });
        socketFolder = running.socketFolder;
      } else if (!server || server.exitCode !== null || server.signalCode !== null) {
        if (spawns++ > RESPAWNS) throw await cluster.failure("PostgreSQL does not start:");
        if (server) await sleep(RESPAWN_MS);
        server = cluster.spawnServer(socketFolder);
      }
    }
  }

  let closing = false;

  async function claim(): Promise<pg.Client | undefined> {
    const client = await connect();
    const { rows } = await client.query("select pg_try_advisory_lock(hashtext('owner')) as won");
    if (!rows[0].won) return void (await client.end());
    return client.once("end", () => {
      if (closing) return;
      holder = claim().then(
        (again) => again ?? Promise.reject(new Error("Another site took over.")),
      );
      holder.catch((error: unknown) => onLost?.(error));
    });
  }

  let holder = claim();
  const owned = (await holder) !== undefined;

  async function close(): Promise<void> {
    const client = await holder.catch(() => undefined);
    closing = true;
    const server = await cluster.lastServer();
    if (!client || !server) return;
    process.kill(server.pid, "SIGINT");
    for (let wait = 0; wait < 600 && (await cluster.lastServer()); wait++) await sleep(POLL_MS);
    await client.end();
    await rm(socketFolder, { recursive: true, force: true });
  }

  return { url: url(), owned, close };
}
