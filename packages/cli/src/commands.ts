import type { OpsAction } from "@tixy/accounts";
import { day, READERS, readSettings, SIZES, setting } from "@tixy/service-kit";
import { type Command, InvalidArgumentError } from "commander";
import { takeAction } from "./action.ts";
import { operate } from "./operate.ts";

const PLAYER = ["<player...>", "the player's name, email address or id"] as const;
const SERVICE = ["<service>", `one of ${READERS.join(", ")}`] as const;

function readWords(text: string): string {
  const words = text.replace(/[\s\p{Cc}]+/gu, " ").trim();
  if (!words) throw new InvalidArgumentError("It cannot be blank.");
  return words;
}

function readDay(text: string): string {
  const { data } = day.safeParse(text);
  if (!data) throw new InvalidArgumentError("Write a day as YYYY-MM-DD.");
  return data;
}

function readNumber(text: string): number {
  if (!/^\s*[+-]?(\d+\.?\d*|\.\d+)\s*$/.test(text)) {
    throw new InvalidArgumentError("Write a number, such as 3 or -0.5.");
  }
  return Number(text);
}

/** A command's options, with its argument under that argument's name. */
function formOf(command: Command) {
  const given = command.registeredArguments.map((argument, index) => [
    argument.name(),
    [command.processedArgs[index]].flat().join(" "),
  ]);
  return { ...command.opts(), ...Object.fromEntries(given) };
}

/** What operators do to a site's data. A running site picks the changes up by itself. */
export function addOperatorCommands(program: Command): void {
  program.commandsGroup("Operators' commands, each written to the audit log:");

  /** The command of an action is named after it. Without a usual reason, it asks for one. */
  function commandFor(action: OpsAction, description: string, usualReason?: string): Command {
    return program
      .command(action.toLowerCase().replaceAll("_", "-"))
      .description(description)
      .requiredOption("--reason <text>", "why, for the audit log", readWords, usualReason)
      .option("--by <name>", "who, for the audit log (default: the shell's user)", readWords)
      .action(async function (this: Command) {
        const makesSite = action === "DEMO_SEASON";
        const entry = await operate((desk) => takeAction(desk, action, formOf(this)), {
          makesSite,
        });
        console.log([entry.outcome, entry.detail && `(${entry.detail})`].join(" ").trim());
      });
  }

  commandFor("GRANT_OPERATOR", "let an account use /ops").argument(...PLAYER);
  commandFor("REVOKE_OPERATOR", "take the operator role away").argument(...PLAYER);
  commandFor("RENAME_PLAYER", "give an account another name")
    .argument(...PLAYER)
    .requiredOption("--name <name>", "the new name");
  commandFor("SUSPEND_PLAYER", "sign an account out, and refuse its sign-ins and API key").argument(
    ...PLAYER,
  );
  commandFor("LIFT_SUSPENSION", "let a suspended account in again").argument(...PLAYER);
  commandFor("RESET_LINK", "print a link that sets a new password", "A forgotten password")
    .argument(...PLAYER)
    .action((_player, _options, command) => printResetLink(formOf(command)));
  commandFor("VOID_GAME", "strike a finished game from the boards, statistics and pips").argument(
    "<game>",
    "the game's id, or the address of its page",
  );
  commandFor("CORRECT_PIPS", "add a line to a player's pips; they see the reason")
    .argument(...PLAYER)
    .requiredOption("--pips <amount>", "whole or half pips, negative to take them away", readNumber)
    .option("--day <YYYY-MM-DD>", "the day to date it to (default: today)", readDay);
  commandFor("REPLAY_PARKED", "try a service's parked events again").argument(...SERVICE);
  commandFor("RUN_OVERNIGHT", "close and settle every day that has ended");
  commandFor("REBUILD_SERVICE", "empty what a service has from events, and refill it").argument(
    ...SERVICE,
  );
  commandFor(
    "DEMO_SEASON",
    "fill a site without players with made-up ones",
    "A demonstration",
  ).option("--days <count>", "how many days they play, up to today (default: 35)", readNumber);

  program
    .command("audit")
    .description("print the latest entries of that log")
    .option("--last <count>", `how many, up to ${SIZES.page}`, readNumber, 20)
    .action(({ last }: { last: number }) => printAudit(last));
  program.commandsGroup("Commands:");
}

async function printResetLink(form: { player: string; reason: string }): Promise<void> {
  const { resetLinkFor } = await import("@tixy/accounts");
  const link = await operate(async (desk) => {
    const { PUBLIC_URL } = readSettings({ PUBLIC_URL: setting.siteUrl }, desk.environment);
    const { playerId } = await takeAction(desk, "RESET_LINK", form);
    return resetLinkFor(desk, String(playerId), PUBLIC_URL);
  });
  console.log(link);
}

async function printAudit(last: number): Promise<void> {
  if (!Number.isInteger(last) || last < 1 || last > SIZES.page) {
    throw new Error(`--last must be from 1 to ${SIZES.page}.`);
  }
  const { auditLog } = await import("@tixy/accounts");
  const entries = await operate((desk) => auditLog(desk, last));
  if (entries.length === 0) console.log("No operator has acted yet.");
  for (const { at, operator, shellUser, action, reason, state, outcome, ...on } of entries) {
    const what = [action, on.player, on.gameId, on.service, on.detail].filter(Boolean).join(" ");
    const progress = state === "RUNNING" && `${on.done} of ${on.total}`;
    console.log(`${at.toISOString()}  ${operator ?? `${shellUser} (shell)`}  ${what}`);
    console.log(`  Why: ${reason}\n  ${state}: ${outcome ?? progress}`);
  }
}
