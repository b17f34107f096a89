import type { Event } from "@tixy/events";
import { boardId, HOUSE_VARIANT, type Period, sum } from "@tixy/rules";
import { sql } from "kysely";
import { entriesOf, type Row, replaceEntries } from "./entries.ts";
import { changePlayers, nameOn, type Player } from "./players.ts";
import type { Database } from "./tables.ts";

const MOST_HALF_PIPS = 9_999_999_999;
const NO_GAME = {
  tixys: null,
  diceRolled: null,
  finishedAt: null,
  secretUntil: null,
  gameId: null,
};

/** Sorts bytewise, most pips first. Equal totals share it, and the player's id then follows. */
export function pipsKey(pips: number): string {
  return String(MOST_HALF_PIPS - 2 * pips).padStart(10, "0");
}

/** The Pips boards hold the totals above zero. */
function entriesFor(player: Player, byMonth: Record<string, number>): Row[] {
  const entry = (period: Period, month: string, halfPips: number): Row => {
    const board = boardId("PIPS", HOUSE_VARIANT, period, `${month}-01`);
    const score = halfPips / 2;
    const rankKey = `${pipsKey(score)} ${player.id}`;
    return { board, playerId: player.id, name: nameOn(board, player), rankKey, score, ...NO_GAME };
  };
  return [
    entry("ALL_TIME", "1970-01", sum(Object.values(byMonth))),
    ...Object.entries(byMonth).map(([month, halfPips]) => entry("MONTH", month, halfPips)),
  ].filter(({ score }) => score > 0);
}

function without(rows: readonly Row[], others: readonly Row[]): Row[] {
  const placeOf = ({ board, rankKey }: Row) => `${board} ${rankKey}`;
  const taken = new Set(others.map(placeOf));
  return rows.filter((row) => !taken.has(placeOf(row)));
}

/** Brings a batch of players' entries on the Pips boards up to date, in one transaction. */
export function recordPips(db: Database, { data }: Event<"pips.totalled">) {
  const told = new Map(data.players.map((totals) => [totals.playerId, totals]));
  return changePlayers(db, [...told.keys()], async (transaction, players) => {
    const news = players.flatMap((player) => {
      const totals = told.get(player.id);
      return totals && totals.version > player.pipsVersion ? { player, ...totals } : [];
    });
    const ids = news.map(({ playerId }) => playerId);
    await sql`
      update players set pips_version = told.version
      from unnest(${ids}::uuid[], ${news.map(({ version }) => version)}::int[]) as told (id, version)
      where players.id = told.id
    `.execute(transaction);
    const held = await entriesOf(transaction, ids).where("board", "like", "PIPS %").execute();
    const due = news.flatMap(({ player, byMonth }) => entriesFor(player, byMonth));
    await replaceEntries(transaction, without(held, due), without(due, held));
  });
}
