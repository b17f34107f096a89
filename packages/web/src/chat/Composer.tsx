import { useAttempt } from "../api/attempt.ts";
import { send } from "../api/client.ts";
import button from "../design/button.module.css";
import { Problem } from "../design/Problem.tsx";
import { SayDocument } from "../generated/api.ts";
import { newRequestId } from "../play/dealer.ts";
import { useStore } from "../store.ts";
import styles from "./Chat.module.css";
import { draftOf } from "./draft.ts";

const FIELD_ID = "message";

export const focusComposer = () => document.getElementById(FIELD_ID)?.focus();

interface Props {
  playerId: string;
  tableId: string;
  onSaid(): void;
}

/** A message that was refused or lost stays here, and sending it again cannot post it twice. */
export function Composer({ playerId, tableId, onSaid }: Props) {
  const kept = draftOf(playerId, tableId);
  const draft = useStore(kept);
  const { busy, failure, attempt } = useAttempt();
  const write = (text: string) => kept.set({ text, requestId: newRequestId() });

  async function say() {
    await send(SayDocument, { tableId, ...draft });
    // The player may have typed on meanwhile, or closed the panel.
    const { text } = kept.get();
    if (text.startsWith(draft.text)) write(text.slice(draft.text.length));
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
        onChange={({ target }) => write(target.value)}
      />
      <button type="submit" className={button.brass} aria-disabled={busy}>
        Send
      </button>
    </form>
  );
}
