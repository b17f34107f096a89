import { setImmediate } from "node:timers/promises";
import { CPU_LEVELS, replay, seatAt, statusOf, VARIANT_IDS } from "@tixy/rules";
import { cpuMove, engineFor } from "@tixy/strategy";
import { cpuAt, type Game, ranking, withMove } from "./game.ts";

export async function loadEngines(): Promise<void> {
  for (const id of VARIANT_IDS) {
    await setImmediate();
    engineFor(id);
  }
}

/** The CPU seat that is to move, once no player's seat is. */
function dueCpu(game: Game) {
  const { table } = game;
  const seat = table.seats.findIndex((each) => statusOf(table, each) === "PLAYING");
  const level = seat < 0 ? null : cpuAt(game, seat);
  return level && { seat, level };
}

/**
 * The game after every CPU turn that is due: one each after the player's score, and all the rest
 * after a forfeit. Their moves are stored like anyone's, so no later engine can change a game.
 */
export async function withCpuTurns(start: Game): Promise<Game> {
  let game = start;
  for (let due = dueCpu(game); due; due = dueCpu(game)) {
    const seat = seatAt(game.table, due.seat);
    // Other players' requests get in between any two turns.
    if (seat.rollsUsed === 0) await setImmediate();
    const move = cpuMove(engineFor(game.variant), seat, due.level, Math.random);
    const made = { seat: due.seat, move };
    game = withMove(game, made, replay(game.table, [made], game.dice));
  }
  return game;
}

/** A seat beats a level by ranking above every CPU seat of that level. */
export function againstCpus(game: Game, seat: number) {
  const order = ranking(game);
  const above = order.slice(0, order.indexOf(seat)).map((index) => cpuAt(game, index));
  const levels = CPU_LEVELS.filter((level) => game.cpus.includes(level));
  return {
    beat: levels.filter((level) => !above.includes(level)),
    lostTo: levels.filter((level) => above.includes(level)),
  };
}
