import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, existsSync, openSync } from "node:fs";
import { chown, lstat, mkdtemp, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { unprivilegedAccount } from "./account.ts";
import { findBinaries } from "./binaries.ts";

export const USER = "tixy";
/** Only a part of the socket's name: the server opens no TCP port. */
export const PORT = 5432;

/** Not the user's own temporary folder, which may be too long for a socket, or closed to others. */
const SOCKET_FOLDERS = "/tmp/tixy-postgres-";

/** The files of one PostgreSQL server, and the programs that work on them. */
export async function openCluster(folder: string, installed: readonly string[]) {
  const account = unprivilegedAccount();
  const data = join(folder, "data");
  const logFile = join(folder, "server.log");
  const major = existsSync(data)
    ? Number(await readFile(join(data, "PG_VERSION"), "utf8"))
    : undefined;
  const binaries = await findBinaries(installed, account, major);

  /**
   * Root's data lies behind folders that the lent account may not enter. So each program gets its
   * data folder already open, and Linux lets it name that without passing through those above.
   */
  function runOn(dataFolder: string, program: string, flags: string[]): ChildProcess {
    const [log, opened] = [openSync(logFile, "a", 0o600), openSync(dataFolder, "r")];
    const name = account && process.platform === "linux" ? "/proc/self/fd/3" : dataFolder;
    const child = spawn(join(binaries, program), ["-D", name, ...flags], {
      ...account,
      env: { PATH: process.env.PATH, LC_ALL: "C" },
      cwd: "/",
      // So that Ctrl-C reaches only the site, which can then finish its writes.
      detached: true,
      stdio: ["ignore", log, log, opened],
    });
    closeSync(log);
    closeSync(opened);
    return child;
  }

  async function failure(what: string): Promise<Error> {
    const lastWords = (await readFile(logFile, "utf8")).trim().split("\n").slice(-3);
    const advice = lastWords.at(-1)?.includes('"postmaster.pid" already exists')
      ? [
          `Stop the PostgreSQL whose process id is the first line of ${join(data, "postmaster.pid")}.`,
        ]
      : [];
    return new Error([what, ...lastWords, ...advice].join("\n"));
  }

  async function lend(path: string): Promise<string> {
    if (account) await chown(path, account.uid, account.gid);
    return path;
  }

  const newSocketFolder = async () => lend(await mkdtemp(SOCKET_FOLDERS));

  /** Works in a draft folder, so that an interrupted first start leaves no half-made cluster. */
  async function create(password: string): Promise<void> {
    if (existsSync(data)) return;
    const draft = await lend(await mkdtemp(`${data}-draft-`));
    const scratch = await newSocketFolder();
    try {
      const passwordFile = join(scratch, "password");
      await writeFile(passwordFile, password, { mode: 0o600 });
      const initdb = runOn(draft, "initdb", [
        `--username=${USER}`,
        `--pwfile=${await lend(passwordFile)}`,
        "--auth=scram-sha-256",
        "--encoding=UTF8",
        "--locale=C",
      ]);
      const [status] = await once(initdb, "exit");
      if (status !== 0) throw await failure("PostgreSQL cannot set up its data:");
      await rename(draft, data).catch((error: unknown) => {
        if (!existsSync(data)) throw error;
      });
    } finally {
      await Promise.all([draft, scratch].map((path) => rm(path, { recursive: true, force: true })));
    }
  }

  function spawnServer(socketFolder: string): ChildProcess {
    const settings = {
      listen_addresses: "",
      port: PORT,
      unix_socket_directories: socketFolder,
      max_connections: 200,
      log_checkpoints: "off",
      // Otherwise the log would quote the rows and statements that fail, and with them live seeds.
      log_error_verbosity: "terse",
      log_min_error_statement: "panic",
    };
    const flags = Object.entries(settings).map(([name, value]) => `--${name}=${value}`);
    const server = runOn(data, "postgres", flags);
    server.unref();
    return server;
  }

  /** What the latest server to run here noted of itself. It removes the note when it stops. */
  async function lastServer(): Promise<{ pid: number; socketFolder: string } | undefined> {
    const note = await readFile(join(data, "postmaster.pid"), "utf8").catch(() => "");
    const [pid, , , , socketFolder = ""] = note.split("\n");
    // After a reboot someone else may have made a folder of that name.
    const owner = await lstat(socketFolder).catch(() => undefined);
    const ours = owner?.uid === (account?.uid ?? process.getuid?.());
    return ours && socketFolder.startsWith(SOCKET_FOLDERS)
      ? { pid: Number(pid), socketFolder }
      : undefined;
  }

  return { failure, create, newSocketFolder, spawnServer, lastServer };
}
