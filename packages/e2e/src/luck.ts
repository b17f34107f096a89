// Measures the luck of honest and of scouted games of Tixy, for docs/operators.md.
import { randomBytes } from "node:crypto";
import { CPU_LEVELS, diceFromSeed, history, newTable, type Play, sum } from "@tixy/rules";
import { cpuMove, engineFor, playSolo, review } from "@tixy/strategy";
import { scoutedGame } from "./scout.testkit.ts";

const engine = engineFor("TIXY");

function measure(who: string, games: number, playOn: (seed: string) => Play[]): void {
  const lucks = Array.from({ length: games }, () => {
    const seed = randomBytes(32).toString("hex");
    const moves = playOn(seed).map((move) => ({ seat: 0, move }));
    return review(engine, history(newTable(engine.variant), moves, diceFromSeed(seed))).luck;
  });
  const mean = sum(lucks) / games;
  const deviation = Math.sqrt(sum(lucks.map((luck) => (luck - mean) ** 2)) / (games - 1));
  const figures = [mean, deviation, Math.max(...lucks), Math.min(...lucks)].map(Math.round);
  console.log(`| ${games} by ${who} | ${figures.join(" | ").replaceAll("-", "−")} |`);
}

for (const level of CPU_LEVELS) {
  measure(`the ${level.toLowerCase()} CPU`, 300, (seed) =>
    playSolo(engine, diceFromSeed(seed), (seat) =>
      cpuMove(engine, seat, level, Math.random),
    ).moves.map(({ move }) => move as Play),
  );
}
measure("a cheat", 30, scoutedGame);
