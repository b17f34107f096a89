import type { Event } from "@tixy/events";
import { boardsFor, closesAt, rankKey } from "@tixy/rules";
import { sql } from "kysely";
import { entriesOf, type Row, replaceEntries } from "./entries.ts";
import { changePlayer, nameOn, type Player } from "./players.ts";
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

const entryFor = (player: Player, board: string, figures: Figures): Row => ({
  ...figures,
  board,
  playerId: player.id,
  name: nameOn(board, player),
});

/** Puts a result on those of the boards where it beats the player's entry. */
async function offer(db: Database, player: Player, boards: readonly string[], figures: Figures) {
  const held = await entriesOf(db, [player.id]).where("board", "in", boards).execute();
  const beaten = held.filter(({ rankKey }) => rankKey > figures.rankKey);
  const won = boards.filter((board) =>
    held.every((it) => it.board !== board || beaten.includes(it)),
  );
  await replaceEntries(
    db,
    beaten,
    won.map((board) => entryFor(player, board, figures)),
  );
}

/** Takes a game off the boards, and puts the player's next best in each of its places. */
async function withdraw(db: Database, player: Player, gameId: string): Promise<void> {
  const vacated = await entriesOf(db, [player.id]).where("gameId", "=", gameId).execute();
  const heirs: Row[] = [];
  for (const { board } of vacated) {
    const next = await db
      .selectFrom("results")
      .select(FIGURES)
      .where("playerId", "=", player.id)
      .where(sql<boolean>`${board} = any(boards)`)
      .orderBy("rankKey")
      .limit(1)
      .executeTakeFirst();
    if (next) heirs.push(entryFor(player, board, next));
  }
  await replaceEntries(db, vacated, heirs);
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
