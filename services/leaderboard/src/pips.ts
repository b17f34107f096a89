import type { Event } from "@tixy/events";
import { boardId, HOUSE_VARIANT, type Period, sum } from "@tixy/rules";
import { changePlayer, isVisible } from "./players.ts";
import type { Database } from "./tables.ts";

const MOST_HALF_PIPS = 9_999_999_999;

/** Sorts bytewise, most pips first. Equal totals share it, and the player's id then follows. */
export function pipsKey(pips: number): string {
  return String(MOST_HALF_PIPS - 2 * pips).padStart(10, "0");
}

/** Replaces a player's entries on the Pips boards, which hold the totals above zero. */
export function recordPips(db: Database, { data, version }: Event<"pips.totalled">) {
  const { playerId, byMonth } = data;
  const total = (period: Period, month: string, halfPips: number) => ({
    board: boardId("PIPS", HOUSE_VARIANT, period, `${month}-01`),
    score: halfPips / 2,
  });
  const totals = [
    total("ALL_TIME", "1970-01", sum(Object.values(byMonth))),
    ...Object.entries(byMonth).map(([month, halfPips]) => total("MONTH", month, halfPips)),
  ];

  return changePlayer(db, playerId, async (transaction, player) => {
    if (player.pipsVersion >= version) return;
    await transaction
      .updateTable("players")
      .set({ pipsVersion: version })
      .where("id", "=", playerId)
      .execute();
    await transaction
      .deleteFrom("entries")
      .where("playerId", "=", playerId)
      .where("gameId", "is", null)
      .execute();
    const entries = totals
      .filter(({ score }) => score > 0)
      .map(({ board, score }) => ({
        board,
        playerId,
        score,
        visible: isVisible(player, board),
        rankKey: `${pipsKey(score)} ${playerId}`,
      }));
    if (entries.length > 0) await transaction.insertInto("entries").values(entries).execute();
  });
}
