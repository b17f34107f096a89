import { randomBytes } from "node:crypto";
import { createReadStream, existsSync, rmSync, statSync } from "node:fs";
import { open, rename } from "node:fs/promises";
import { dirname } from "node:path";
import type { Writable } from "node:stream";
import { kafkaSettings } from "@tixy/service-kit";
import type { Command } from "commander";
import type pg from "pg";
import { reachDatabase } from "../reach-database.ts";
import { thenTearDown } from "../teardown.ts";
import { withSession } from "./catalogue.ts";
import { readBackup, writeBackup } from "./format.ts";
import { restore } from "./restore.ts";
import { takeSnapshot } from "./snapshot.ts";

const STANDARD = "-";

const counted = ({ rows, events }: { rows: number; events: number }) =>
  `${rows.toLocaleString("en")} rows and ${events.toLocaleString("en")} unread events`;

function onDatabase<Result>(create: boolean, work: (client: pg.Client) => Promise<Result>) {
  return thenTearDown(async (onStop) =>
    withSession(await reachDatabase(process.env, onStop, { create }), work),
  );
}

/** The file gets its name only when it is whole, and is its owner's alone from the first byte. */
async function intoFile<Result>(file: string, write: (output: Writable) => Promise<Result>) {
  if (existsSync(file)) throw new Error(`${file} exists already. Name a new file.`);
  if (!existsSync(dirname(file))) throw new Error(`There is no folder ${dirname(file)}.`);
  const draft = `${file}.${randomBytes(4).toString("hex")}.part`;
  const handle = await open(draft, "wx", 0o600);
  process.once("exit", () => rmSync(draft, { force: true }));
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(1));
  const result = await write(handle.createWriteStream({ flush: true }));
  await rename(draft, file);
  return result;
}

function inputFrom(file: string) {
  if (file === STANDARD) return process.stdin;
  if (!existsSync(file) || statSync(file).isDirectory())
    throw new Error(`There is no file ${file}.`);
  return createReadStream(file);
}

/** They report on standard error, because standard output may carry the backup. */
export function addBackupCommands(program: Command): void {
  program
    .command("backup")
    .description("save the whole site as it stands at one instant, while it runs or not")
    .argument("<file>", `a new file, or ${STANDARD} for standard output`)
    .action(async (file: string) => {
      if (file === STANDARD && process.stdout.isTTY) {
        throw new Error("A terminal would garble the backup. With docker compose, add -T.");
      }
      const kafka = kafkaSettings(process.env);
      const write = (output: Writable) =>
        onDatabase(false, (client) =>
          writeBackup(output, (writer) => takeSnapshot(client, kafka, writer)),
        );
      const count = await (file === STANDARD ? write(process.stdout) : intoFile(file, write));
      console.error(`Saved ${counted(count)}.`);
    });

  program
    .command("restore")
    .description("fill an empty site from a backup, while it runs or not")
    .argument("<file>", `a file from tixy backup, or ${STANDARD} for standard input`)
    .action(async (file: string) => {
      try {
        const backup = await readBackup(inputFrom(file));
        const count = await onDatabase(true, (client) => restore(client, backup));
        console.error(`Restored ${counted(count)}, as of ${backup.header.takenAt}.`);
      } catch (cause) {
        throw new Error(`Nothing was restored. ${Object(cause).message || Object(cause).code}`, {
          cause,
        });
      }
    });
}
