import { useEffect, useMemo } from "react";
import { viewerId } from "../account/viewer.ts";
import { ask } from "../api/client.ts";
import { tryLater } from "../api/later.ts";
import { MessagesDocument, type SaidFragment } from "../generated/api.ts";
import { cue } from "../sound/cue.ts";
import { useStore } from "../store.ts";
import type { Table } from "../tables/table.ts";
import { createLog, PAGE } from "./log.ts";

const RETRY_MS = 2000;

export type Message = SaidFragment;
export type ChatState = ReturnType<typeof useChat>;

/** The live table only names its latest message, which is the cue to read on. */
export function useChat(table: Table | null | undefined) {
  const tableId = table?.joined ? table.id : "";
  const latest = table?.messages[0]?.id;
  const silenced = table?.silenced.map(({ id }) => id).join();

  // Muting changes the history too, so it starts a new log.
  const log = useMemo(
    () =>
      createLog(async (range) => {
        const answer = await ask(MessagesDocument, { tableId, last: PAGE, ...range });
        return answer.table?.messages ?? [];
      }),
    [tableId, silenced],
  );
  const state = useStore(log.store);

  useEffect(() => {
    if (tableId) void log.catchUp();
  }, [log, tableId, latest]);

  useEffect(() => {
    if (state.error) return tryLater(RETRY_MS, log.catchUp);
  }, [log, state.error]);

  const last = state.messages?.at(-1);
  const isForMe = last?.kind !== "COMMENTARY" && last?.author?.id !== viewerId();
  const newId = isForMe && last?.id !== state.openedAt && last?.id;
  useEffect(() => {
    if (newId) cue("chat");
  }, [newId]);

  return { ...state, tableId, showEarlier: log.showEarlier };
}
