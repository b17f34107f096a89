import { PATIENCE_MS } from "@tixy/rules";
import {
  askSeats,
  badInput,
  type Dependencies,
  failure,
  orderForfeit,
  readId,
  type SeatState,
} from "@tixy/service-kit";
import { type Selectable, sql } from "kysely";
import { mention, post } from "./chat.ts";
import { changeTable, loadTable, type Table, tableOfMember } from "./seating.ts";
import type { Database, Tables } from "./tables.ts";

const NUDGE_EVERY_MS = 60_000;

type Nudge = Selectable<Tables["nudges"]>;

export interface Aim {
  readonly tableId: string;
  readonly playerId: string;
}

const seatOf = (seats: readonly SeatState[], playerId: string) =>
  seats.find(({ playerIds }) => playerIds.includes(playerId));

function isLive({ playerId, turn }: Nudge, seats: readonly SeatState[]): boolean {
  const seat = seatOf(seats, playerId);
  return seat?.status === "PLAYING" && seat.turn === turn;
}

const nudgesAt = (db: Database, tableId: string) =>
  db.selectFrom("nudges").selectAll().where("tableId", "=", tableId).orderBy("playerId").execute();

const removableAt = ({ pace }: Table, { waitingSince }: Nudge) =>
  waitingSince && new Date(waitingSince.getTime() + PATIENCE_MS[pace]);

async function overdueAt(db: Database, table: Table, seats: readonly SeatState[], now: Date) {
  return (await nudgesAt(db, table.id)).filter((nudge) => {
    const from = removableAt(table, nudge);
    return isLive(nudge, seats) && from && from <= now;
  });
}

async function checkPause(
  db: Database,
  tableId: string,
  senderId: string,
  now: Date,
): Promise<void> {
  const recent = await db
    .selectFrom("messages")
    .select("sentAt")
    .where((where) => where.and({ tableId, authorId: senderId, kind: "NUDGE" }))
    .where("sentAt", ">", new Date(now.getTime() - NUDGE_EVERY_MS))
    .executeTakeFirst();
  if (!recent) return;
  const retryAfterSeconds = Math.ceil(
    (recent.sentAt.getTime() + NUDGE_EVERY_MS - now.getTime()) / 1000,
  );
  throw failure("RATE_LIMITED", "You can nudge once a minute.", { retryAfterSeconds });
}

/** Nudging a seat that a table waits for, and removing it if that does not help. */
export function createNudges(dependencies: Dependencies<Tables>) {
  const { db, clock } = dependencies;

  /** The seats of a player and of the one whom they aim at. */
  async function sidesOf(actorId: string, aim: Aim) {
    const table = await tableOfMember(db, aim.tableId, actorId);
    const seats = await askSeats(dependencies, { gameId: table.id });
    const playerId = readId(aim.playerId) ?? "";
    const [own, theirs] = [seatOf(seats, actorId), seatOf(seats, playerId)];
    if (!own || own.status === "FORFEITED") throw failure("FORBIDDEN", "You are not playing here.");
    if (!theirs || playerId === actorId)
      throw badInput("playerId", "Name another player at this table.");
    return { table, seats, playerId, own, theirs };
  }

  /** Drops the nudges whose turn has been scored, so that the game is asked only while one is live. */
  async function liveOf(nudges: readonly Nudge[]): Promise<Nudge[]> {
    const live: Nudge[] = [];
    for (const nudge of nudges) {
      const { tableId, playerId, turn } = nudge;
      if (isLive(nudge, await askSeats(dependencies, { gameId: tableId }))) live.push(nudge);
      else
        await db
          .deleteFrom("nudges")
          .where((where) => where.and({ tableId, playerId, turn }))
          .execute();
    }
    return live;
  }

  /** Forfeits each overdue seat against which every seat with a say has voted. */
  async function removeAgreed(table: Table, seats: readonly SeatState[]): Promise<void> {
    const overdue = await overdueAt(db, table, seats, clock());
    const holds = ({ playerIds }: SeatState, ids: readonly string[]) =>
      playerIds.some((id) => ids.includes(id));
    const absent = overdue.map(({ playerId }) => playerId);
    // Waiting for a seat that is overdue itself, or has finished and left, would freeze the table.
    const voters = seats.filter(
      (seat) => seat.status !== "FORFEITED" && holds(seat, table.memberIds) && !holds(seat, absent),
    );
    for (const { playerId, votes } of overdue) {
      const seat = seatOf(seats, playerId);
      if (!seat || voters.length === 0 || !voters.every((voter) => holds(voter, votes))) continue;
      const order = { gameId: table.id, seat: seats.indexOf(seat), move: seat.move };
      await orderForfeit(dependencies, order);
    }
  }

  return {
    async nudge(senderId: string, aim: Aim): Promise<void> {
      const { table, playerId, own, theirs } = await sidesOf(senderId, aim);
      if (theirs.status !== "PLAYING")
        throw failure("FORBIDDEN", "Nobody is waiting for that player.");
      const tableId = table.id;
      await changeTable(dependencies, tableId, async (transaction) => {
        const sentAt = clock();
        await checkPause(transaction, tableId, senderId, sentAt);
        const earlier = (await nudgesAt(transaction, tableId)).find(
          (nudge) => nudge.playerId === playerId && nudge.turn === theirs.turn,
        );
        // One who has not scored the turn either is not being kept waiting.
        const waitingSince = earlier?.waitingSince ?? (own.status === "PLAYING" ? null : sentAt);
        const nudge = {
          turn: theirs.turn,
          senderId,
          sentAt,
          waitingSince,
          votes: earlier?.votes ?? [],
        };
        await transaction
          .insertInto("nudges")
          .values({ tableId, playerId, ...nudge })
          .onConflict((conflict) => conflict.columns(["tableId", "playerId"]).doUpdateSet(nudge))
          .execute();
        const text = `${mention(senderId)} nudged ${mention(playerId)}.`;
        await post(transaction, { tableId, kind: "NUDGE", authorId: senderId, text, sentAt });
      });
    },

    async vote(voterId: string, aim: Aim): Promise<Table> {
      const { table, seats, playerId, own, theirs } = await sidesOf(voterId, aim);
      if (theirs.status === "FORFEITED") return table;
      if (own === theirs) throw failure("FORBIDDEN", "To give up your own seat, leave the table.");
      await changeTable(dependencies, table.id, async (transaction) => {
        const overdue = await overdueAt(transaction, table, seats, clock());
        const nudge = overdue.find((one) => one.playerId === playerId);
        if (!nudge)
          throw failure(
            "FORBIDDEN",
            "That player has not kept you waiting long enough since a nudge.",
          );
        await transaction
          .updateTable("nudges")
          .set({ votes: [...new Set([...nudge.votes, voterId])] })
          .where((where) => where.and({ tableId: table.id, playerId }))
          .execute();
      });
      await removeAgreed(table, seats);
      return table;
    },

    /** A vote can carry with no new voter: another seat leaves or falls overdue, or an outage ends. */
    async countVotes(): Promise<void> {
      const voted = db.selectFrom("nudges").selectAll().where(sql<boolean>`votes <> '{}'`);
      for (const { tableId } of await liveOf(await voted.execute())) {
        const table = await loadTable(db, tableId);
        if (table) await removeAgreed(table, await askSeats(dependencies, { gameId: tableId }));
      }
    },

    async holdUpsAt(table: Table) {
      return (await liveOf(await nudgesAt(db, table.id))).map((nudge) => {
        const from = removableAt(table, nudge);
        return {
          player: { id: nudge.playerId },
          removableAt: from,
          secondsLeft: from && Math.max(0, Math.ceil((from.getTime() - clock().getTime()) / 1000)),
          votes: nudge.votes.map((id) => ({ id })),
        };
      });
    },

    async nudgesFor(playerId: string) {
      const nudges = db
        .selectFrom("nudges")
        .selectAll()
        .where("playerId", "=", playerId)
        .orderBy("sentAt");
      return (await liveOf(await nudges.execute())).map(({ tableId, senderId, sentAt }) => ({
        tableId,
        sentAt,
        from: { id: senderId },
      }));
    },
  };
}
