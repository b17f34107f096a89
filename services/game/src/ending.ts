import type { Emit, NewEvent } from "@tixy/events";
import { boardsFor, closesAt, countsInStatistics, earnsPips, rankKey } from "@tixy/rules";
import { sql } from "kysely";
import { againstCpus } from "./cpus.ts";
import { finishedAt, type Game, resultsOf, type SeatResult } from "./game.ts";
import type { Database } from "./tables.ts";
import { tallyGame, untallyGame } from "./tallies.ts";

const seatRows = (db: Database, gameId: string, seat: number) =>
  db.updateTable("seats").where("gameId", "=", gameId).where("seat", "=", seat);

export async function storeOccupants(db: Database, { id, occupants }: Game): Promise<void> {
  for (const [index, { playerId, endedAt, endedAsGuest }] of occupants.entries()) {
    if (!endedAt) continue;
    await seatRows(db, id, index)
      .set({ endedAt, endedAsGuest })
      .set("playerId", sql`case part when 0 then ${playerId} else player_id end`)
      .execute();
  }
}

/** Writes down what a result counts for, so that no query has to replay a game. */
async function storeResult(db: Database, game: Game, result: SeatResult): Promise<void> {
  const { voided } = game;
  const { variant, forfeited, total, tixys, gameFinishedAt } = result;
  const counts = !voided && countsInStatistics(result);
  await seatRows(db, result.gameId, result.seat)
    .set({ variant, forfeited, total, tixys, gameFinishedAt, facesThrown: [...result.facesThrown] })
    .set({
      rankKey: rankKey(result),
      boards: voided ? [] : boardsFor(result),
      earnsPips: earnsPips(result),
      ...(voided ? { beat: [], lostTo: [] } : againstCpus(game, result.seat)),
      countsFrom: counts ? (closesAt(result) ?? gameFinishedAt) : null,
    })
    .execute();
}

async function totalOf(db: Database, gameId: string | null): Promise<number | null> {
  if (!gameId) return null;
  const seat = db.selectFrom("seats").select("total").where("gameId", "=", gameId);
  return (await seat.executeTakeFirstOrThrow()).total;
}

/** None while a seat is still playing. */
export async function finishedEvents(db: Database, game: Game): Promise<NewEvent[]> {
  const { id, variant, mode, sameDice, teams, startedAt, version, voided } = game;
  const time = finishedAt(game);
  if (!time) return [];

  const handsOf = (index: number) =>
    game.moves.flatMap(({ seat, move, dice }) =>
      seat === index && move.type === "score" ? [[move.box, dice.join("")] as const] : [],
    );
  const seats = resultsOf(game).map((result) => ({
    seat: result.seat,
    playerId: result.playerId,
    partnerId: result.partnerId,
    guest: result.guest,
    forfeited: result.forfeited,
    total: result.total,
    tixys: result.tixys,
    diceRolled: result.diceRolled,
    finishedAt: result.finishedAt,
    hands: Object.fromEntries(handsOf(result.seat)),
  }));
  const originalTotal = await totalOf(db, game.originalId);
  const kind = { variant, mode, sameDice, teams };
  const data = {
    gameId: id,
    ...kind,
    startedAt,
    gameFinishedAt: time,
    seats,
    originalTotal,
    voided,
  };
  return [{ type: "game.finished", key: id, version, time, data }];
}

/** Once every seat has ended, stores the results and announces the game. */
export async function recordEnding(transaction: Database, emit: Emit, game: Game): Promise<void> {
  if (!finishedAt(game)) return;
  if (game.voided) await untallyGame(transaction, game.id);
  for (const result of resultsOf(game)) await storeResult(transaction, game, result);
  await tallyGame(transaction, game.id);
  await emit(await finishedEvents(transaction, game));
}
