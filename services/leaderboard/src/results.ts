import type { Event } from "@tixy/events";
import { boardsFor, closesAt, rankKey } from "@tixy/rules";
import { sql } from "kysely";
import { changePlayer, isVisible, type Player } from "./players.ts";
import type { Database, Tables } from "./tables.ts";

const FIGURES = [
  "rankKey",
  "score",
  "tixys",
  "diceRolled",
  "finishedAt",
  "secretUntil",
  "gameId",
] as const;

/** A table's game is for its members only. */
const FOR_GOOD = new Date("9999-01-01T00:00:00Z");

type Figures = Pick<Tables["results"], (typeof FIGURES)[number]>;

/** Puts a result on those of the boards where it beats the player's entry. */
async function offer(db: Database, player: Player, boards: readonly string[], figures: Figures) {
  const entry = (board: string) => ({
    board,
    playerId: player.id,
    visible: isVisible(player, board),
  });
  await db
    .insertInto("entries")
    .values(boards.map((board) => ({ ...entry(board), ...figures })))
    .onConflict((conflict) =>
      conflict
        .columns(["playerId", "board"])
        .doUpdateSet(figures)
        .where("entries.rankKey", ">", figures.rankKey),
    )
    .execute();
}

/** Takes a game off the boards, and puts the player's next best in each of its places. */
async function withdraw(db: Database, player: Player, gameId: string): Promise<void> {
  const vacated = await db
    .deleteFrom("entries")
    .where("playerId", "=", player.id)
    .where("gameId", "=", gameId)
    .returning("board")
    .execute();
  for (const { board } of vacated) {
    const next = await db
      .selectFrom("results")
      .select(FIGURES)
      .where("playerId", "=", player.id)
      .where(sql<boolean>`${board} = any(boards)`)
      .orderBy("rankKey")
      .limit(1)
      .executeTakeFirst();
    if (next) await offer(db, player, [board], next);
  }
}

export async function recordGame(db: Database, { data, version }: Event<"game.finished">) {
  for (const seat of data.seats) {
    const result = { ...data, ...seat };
    if (boardsFor(result).length === 0) continue;
    const { playerId, gameId, total, tixys, diceRolled, finishedAt, voided } = result;
    const order = {
      rankKey: rankKey(result),
      secretUntil: data.mode === "FRIENDS" ? FOR_GOOD : closesAt(result),
    };
    const figures = { ...order, score: total, tixys, diceRolled, finishedAt, gameId };
    const state = { version, boards: voided ? [] : boardsFor(result) };

    await changePlayer(db, playerId, async (transaction, player) => {
      const isNews = await transaction
        .insertInto("results")
        .values({ ...figures, ...state, seat: seat.seat, playerId })
        .onConflict((conflict) =>
          conflict
            .columns(["gameId", "seat"])
            .doUpdateSet(state)
            .where("results.version", "<", version),
        )
        .returning("seat")
        .executeTakeFirst();
      if (!isNews) return;
      if (voided) await withdraw(transaction, player, gameId);
      else await offer(transaction, player, state.boards, figures);
    });
  }
}
