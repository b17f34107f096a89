import { day } from "@tixy/service-kit";
import { type Command, InvalidArgumentError } from "commander";
import { operate } from "./operate.ts";

const LOGIN = "the player's name or email address";

function readReason(text: string): string {
  if (!text.trim()) throw new InvalidArgumentError("Say why.");
  return text.trim();
}

function readDay(text: string): string {
  const { data } = day.safeParse(text);
  if (!data) throw new InvalidArgumentError("Write a day as YYYY-MM-DD.");
  return data;
}

/** What operators do to a site's data. A running site picks the changes up by itself. */
export function addOperatorCommands(program: Command): void {
  program
    .command("reset-link")
    .description("print a link with which a player can set a new password")
    .argument("<login...>", LOGIN)
    .action(async (words: string[]) => {
      const { accounts, resetLinkFor } = await import("@tixy/accounts");
      console.log(await operate(accounts, (parts) => resetLinkFor(parts, words.join(" "))));
    });

  program
    .command("void-game")
    .description("strike a finished game from the boards, the statistics and the pips")
    .argument("<id>", "the game's id, as in its address")
    .requiredOption("--reason <text>", "kept with the game", readReason)
    .action(async (id: string, { reason }: { reason: string }) => {
      const { game, voidGame } = await import("@tixy/game");
      await operate(game, (parts) => voidGame(parts, id, reason));
      console.log("The game is voided.");
    });

  program
    .command("correct-pips")
    .description("add a correcting line to a player's pips")
    .argument("<login...>", LOGIN)
    .requiredOption("--pips <amount>", "whole or half pips, negative to take them away", Number)
    .requiredOption("--reason <text>", "shown to the player", readReason)
    .option("--day <YYYY-MM-DD>", "the day to date it to (default: today)", readDay)
    .action(async (words: string[], line: { pips: number; reason: string; day?: string }) => {
      const { accounts, findAccount } = await import("@tixy/accounts");
      const { pips, correctPips } = await import("@tixy/pips");
      const { id, name } = await operate(accounts, (parts) => findAccount(parts, words.join(" ")));
      await operate(pips, (parts) => correctPips(parts, { ...line, playerId: id }));
      console.log(`${name}'s pips are corrected by ${line.pips}.`);
    });
}
