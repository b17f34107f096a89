import { client } from "../api/client.ts";
import { having, isText, memory, storeIn } from "../browser/memory.ts";
import type { Store } from "../store.ts";

interface Draft {
  readonly text: string;
  readonly requestId: string;
}

const isDraft = having({ text: isText, requestId: isText });

const drafts = new Map<string, Store<Draft>>();
client.subscribe(() => drafts.clear());

/**
 * A player's unsent message at a table. It outlasts a closed panel and a turned screen, but neither
 * the tab nor signing out: a device may be shared.
 */
export function draftOf(playerId: string, tableId: string): Store<Draft> {
  const name = `draft:${playerId}:${tableId}`;
  const draft =
    drafts.get(name) ??
    storeIn(memory("sessionStorage", name, isDraft), { text: "", requestId: "" });
  drafts.set(name, draft);
  return draft;
}
