import { useEffect, useState } from "react";
import { useAttempt } from "../api/attempt.ts";
import { send } from "../api/client.ts";
import { having, isText, memory } from "../browser/memory.ts";
import button from "../design/button.module.css";
import { Problem } from "../design/Problem.tsx";
import { SayDocument } from "../generated/api.ts";
import { newRequestId } from "../play/dealer.ts";
import styles from "./Chat.module.css";

/** They outlast a closed panel and a turned screen, but not the tab: a device may be shared. */
const draftAt = (tableId: string) =>
  memory<{ text: string; requestId: string }>(
    "sessionStorage",
    `draft:${tableId}`,
    having({ text: isText, requestId: isText }),
  );

const FIELD_ID = "message";

export const focusComposer = () => document.getElementById(FIELD_ID)?.focus();

/** A message that was refused or lost stays here, and sending it again cannot post it twice. */
export function Composer({ tableId, onSaid }: { tableId: string; onSaid(): void }) {
  const [draft, setDraft] = useState(
    () => draftAt(tableId).recall() ?? { text: "", requestId: "" },
  );
  useEffect(() => draftAt(tableId).remember(draft), [tableId, draft]);
  const { busy, failure, attempt } = useAttempt();
  const write = (text: string) => ({ text, requestId: newRequestId() });

  async function say() {
    await send(SayDocument, { tableId, ...draft });
    // The player may have typed on meanwhile.
    setDraft(({ text }) =>
      write(text.startsWith(draft.text) ? text.slice(draft.text.length) : text),
    );
    onSaid();
  }

  return (
    <form
      className={styles.composer}
      onSubmit={(event) => {
        event.preventDefault();
        if (draft.text.trim()) void attempt(say);
      }}
    >
      <Problem failure={failure} />
      <input
        id={FIELD_ID}
        aria-label="Message"
        placeholder="Say something"
        autoComplete="off"
        enterKeyHint="send"
        dir="auto"
        value={draft.text}
        onChange={({ target }) => setDraft(write(target.value))}
      />
      <button type="submit" className={button.brass} aria-disabled={busy}>
        Send
      </button>
    </form>
  );
}
