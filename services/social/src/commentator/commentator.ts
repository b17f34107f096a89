import type { Event } from "@tixy/events";
import type { Dependencies } from "@tixy/service-kit";
import { sql } from "kysely";
import { post } from "../chat.ts";
import { mention } from "../mentions.ts";
import { changeTable } from "../seating.ts";
import type { Tables } from "../tables.ts";
import { factsOf } from "./facts.ts";
import { languageModel } from "./model.ts";
import { SEAT_TAG, seatOfTag, speak } from "./voice.ts";

const MODEL_CALLS_PER_TABLE = 30;
/** Longer than the model may take. A remark that is older was lost with its process. */
const LOST_AFTER_MS = 30_000;

/**
 * A remark is noted in the built-in voice, and posted afterwards, so that a slow model holds up
 * neither a move nor another table's commentary.
 */
export function createCommentator(dependencies: Dependencies<Tables>) {
  const { db, clock, log } = dependencies;
  const phrase = languageModel(dependencies.environment);
  /** What each table's next remark waits for, so that they are posted in order. */
  const queues = new Map<string, Promise<void>>();

  async function deliver(tableId: string, turn: number, line: string): Promise<void> {
    await changeTable(dependencies, tableId, async (transaction, { seats }) => {
      const text = line.replace(SEAT_TAG, (_, letter) =>
        (seats?.[seatOfTag(letter)] ?? []).map(mention).join(" & "),
      );
      await post(transaction, {
        tableId,
        kind: "COMMENTARY",
        text,
        sentAt: clock(),
        cause: `turn ${turn}`,
      });
      await transaction
        .deleteFrom("remarks")
        .where((where) => where.and({ tableId, turn }))
        .execute();
    });
  }

  async function reword(tableId: string, line: string): Promise<string> {
    if (!phrase) return line;
    const withinBudget = await db
      .updateTable("tables")
      .set({ modelCalls: sql`model_calls + 1` })
      .where("id", "=", tableId)
      .where("modelCalls", "<", MODEL_CALLS_PER_TABLE)
      .returning("id")
      .executeTakeFirst();
    if (!withinBudget) return line;
    return phrase(line).catch((err: unknown) => {
      log.warn({ err }, "The commentator's model failed, so the built-in voice speaks");
      return line;
    });
  }

  return {
    async onTurn({ data }: Event<"turn.completed">): Promise<void> {
      const { gameId: tableId, turn } = data;
      const facts = factsOf(data);
      if (facts.length === 0) return;
      const line = speak(facts, Number.parseInt(tableId.slice(0, 4), 16) + turn);
      const { rows: noted } = await sql`
        insert into remarks select id, ${turn}, ${line}, ${clock()} from tables
        where id = ${tableId}
          and not exists (select from messages where table_id = ${tableId} and cause = ${`turn ${turn}`})
        on conflict do nothing returning turn
      `.execute(db);
      if (noted.length === 0) return;

      const worded = reword(tableId, line);
      const posted = Promise.all([worded, queues.get(tableId)])
        .then(([words]) => deliver(tableId, turn, words))
        .catch((err: unknown) => log.warn({ err }, "A remark is left for later"))
        .finally(() => queues.get(tableId) === posted && queues.delete(tableId));
      queues.set(tableId, posted);
      if (!phrase) await posted;
    },

    async deliverLost(): Promise<void> {
      const lost = db
        .selectFrom("remarks")
        .selectAll()
        .where("notedAt", "<", new Date(clock().getTime() - LOST_AFTER_MS))
        .orderBy("turn");
      for (const { tableId, turn, line } of await lost.execute())
        await deliver(tableId, turn, line);
    },
  };
}
