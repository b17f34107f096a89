import type { Emit } from "@tixy/events";
import { boardsFor, closesAt, countsInStatistics, earnsPips, history, rankKey } from "@tixy/rules";
import { emptyTable, finishedAt, type Game, resultsOf, type SeatResult } from "./game.ts";
import type { Database } from "./tables.ts";

/** Writes down what a result counts for, so that no query has to replay a game. */
async function storeResult(db: Database, result: SeatResult, voided: boolean): Promise<void> {
  const { playerId, variant, forfeited, total, tixys } = result;
  const counts = !voided && countsInStatistics(result);
  await db
    .updateTable("seats")
    .set({ playerId, variant, forfeited, total, tixys, facesThrown: [...result.facesThrown] })
    .set({
      endedAt: result.finishedAt,
      endedAsGuest: result.guest,
      rankKey: rankKey(result),
      boards: voided ? [] : boardsFor(result),
      earnsPips: earnsPips(result),
      countsFrom: counts ? (closesAt(result) ?? result.finishedAt) : null,
    })
    .where("gameId", "=", result.gameId)
    .where("seat", "=", result.seat)
    .execute();
}

async function totalOf(db: Database, gameId: string | null): Promise<number | null> {
  if (!gameId) return null;
  const seat = db.selectFrom("seats").select("total").where("gameId", "=", gameId);
  return (await seat.executeTakeFirstOrThrow()).total;
}

/** Stores the results of the seats that have ended and, once all have, announces the game. */
export async function recordEnding(transaction: Database, emit: Emit, game: Game): Promise<void> {
  const { id, variant, mode, startedAt, version, voided } = game;
  const results = resultsOf(game);
  for (const result of results) await storeResult(transaction, result, voided);
  const time = finishedAt(game);
  if (!time) return;

  const steps = history(emptyTable(game), game.moves, game.dice);
  const handsOf = (index: number) =>
    steps.flatMap(({ seat, move, dice }) =>
      seat === index && move.type === "score" ? [[move.box, dice.join("")] as const] : [],
    );
  const seats = results.map((result) => ({
    seat: result.seat,
    playerId: result.playerId,
    guest: result.guest,
    forfeited: result.forfeited,
    total: result.total,
    tixys: result.tixys,
    diceRolled: result.diceRolled,
    finishedAt: result.finishedAt,
    hands: Object.fromEntries(handsOf(result.seat)),
  }));
  const originalTotal = await totalOf(transaction, game.originalId);
  const data = { gameId: id, variant, mode, startedAt, seats, originalTotal, voided };
  await emit({ type: "game.finished", key: id, version, time, data });
}
