import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, rmSync, statSync } from "node:fs";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createClient, eventually } from "@tixy/testing";
import * as P from "./player.testkit.ts";
import { runTixy } from "./site.testkit.ts";

const BOARD = "{ board(kind: FREE_PLAY, variant: YATZY) { nodes { gameId } } }";

/** Compose passes on a setting that nobody has given as a blank one. */
const BLANKS = { LOG_LEVEL: "", PUBLIC_URL: " " };

let parent;
let DATA_DIR;
let launcher;
beforeEach(() => {
  parent = mkdtempSync(join(tmpdir(), "tixy-test-"));
  DATA_DIR = join(parent, "données de jeu");
});
afterEach(async () => {
  await launcher?.stop();
  rmSync(parent, { recursive: true });
});

async function start() {
  launcher = runTixy(["start"], { DATA_DIR, PORT: "0" });
  return (await launcher.prints(/Tixy is ready at (\S+)\n/))[1];
}

async function failure(args, settings) {
  const command = runTixy(args, { DATA_DIR, ...settings });
  expect(await command.exit).toBe(1);
  return command.output();
}

const postgresRuns = () => existsSync(join(DATA_DIR, "postgres/data/postmaster.pid"));

test("sessions, games and boards outlast a stop and a kill", async () => {
  const player = await P.signUp(createClient(await start()));
  const finished = await P.playGame(player);
  let running = await player.ask(P.START);
  expect(statSync(DATA_DIR).mode & 0o777).toBe(0o700);

  for (const signal of ["SIGINT", "SIGKILL"]) {
    running = await player.ask(P.ROLL, P.at(running));
    // As a browser keeps one in reserve.
    await once(
      connect(new URL(player.url).port, "127.0.0.1").on("error", () => {}),
      "connect",
    );
    expect(await launcher.stop(signal)).toBe(signal === "SIGINT" ? 0 : null);
    expect(postgresRuns()).toBe(signal === "SIGKILL");
    player.url = await start();
    expect(await player.ask(P.LOOK, running)).toEqual(running);
    expect(await player.ask(P.LOOK, finished)).toEqual(finished);
    await eventually(async () => {
      expect((await player.ask(BOARD)).nodes).toEqual([{ gameId: finished.id }]);
    });
  }
  expect(await launcher.stop()).toBe(0);
  expect(postgresRuns()).toBe(false);
});

test("a second launcher is refused, and a command works with the site up or down", async () => {
  const url = await start();
  const player = await P.signUp(createClient(url));
  expect(await failure(["start"], { PORT: "0" })).toBe(
    `Another Tixy is already running on ${DATA_DIR}.\n`,
  );
  const elsewhere = { DATA_DIR: join(parent, "other"), PORT: new URL(url).port };
  expect(await failure(["start"], elsewhere)).toContain("is in use. Set PORT to another.");
  expect(readdirSync(join(parent, "other/postgres/data"))).not.toContain("postmaster.pid");

  for (const up of [true, false]) {
    if (up) expect((await player.ask("{ me { id } }")).id).toBe(player.id);
    else await launcher.stop();
    const command = runTixy(["reset-link", player.email], { DATA_DIR, ...BLANKS });
    expect(await command.exit).toBe(0);
    expect(command.output()).toMatch(new RegExp(`^${url}/reset-password#\\S+\n$`));
    expect(postgresRuns()).toBe(up);
  }
});

test.each([
  [["start"], { PORT: "eighty" }, "PORT must be a number"],
  [["serve", "game"], {}, "REDIS_URL must be set: separate processes"],
  [["serve", "game"], { REDIS_URL: "redis://127.0.0.1" }, "SERVICE_SECRET must be set"],
  [["start"], { DATABASE_URL: "postgres://tixy:a#b@127.0.0.1/tixy" }, "DATABASE_URL must be an"],
  [["reset-link", "anyone"], {}, "There is no site in"],
])("tixy %j with %j is refused with the reason", async (args, settings, reason) => {
  expect(await failure(args, settings)).toContain(reason);
  expect(existsSync(DATA_DIR)).toBe(false);
});
