import type { Emit } from "@tixy/events";
import { compareResults, diceRolled, isPlay, type Table, total, writeMove } from "@tixy/rules";
import type { Game } from "./game.ts";

/** Tells of the turn that `game` has just completed. Nothing in it is hidden from any seat by now. */
export function announceTurn(emit: Emit, before: Table, game: Game, time: Date): Promise<void> {
  const { id: gameId, variant, version, table } = game;
  const steps = game.moves.filter(({ turn, move }) => turn === table.turnsDone && isPlay(move));
  const seats = table.seats
    .map((seat, index) => ({ seat, index, earlier: before.settled[index] ?? seat }))
    .filter(({ seat }) => !seat.forfeited)
    .map(({ seat, index, earlier }) => {
      const own = steps.filter((step) => step.seat === index);
      const finishedAt = game.occupants[index]?.endedAt ?? time;
      const figures = { seat: index, total: total(table.variant, seat) };
      return {
        result: {
          ...figures,
          gameId,
          finishedAt,
          forfeited: false,
          tixys: seat.tixys,
          diceRolled: diceRolled(seat),
        },
        turn: {
          ...figures,
          card: [...seat.card],
          totalBefore: total(table.variant, earlier),
          moves: own.map((step) => ({ word: writeMove(step), dice: [...step.dice] })),
          called: own.some(({ move }) => move.type === "roll" && !!move.call),
          allAlike: seat.tixys > earlier.tixys,
        },
      };
    })
    .sort((one, other) => compareResults(one.result, other.result))
    .map(({ turn }) => turn);
  const data = { gameId, variant, turn: table.turnsDone, seats };
  return emit({ type: "turn.completed", key: gameId, version, time, data });
}
