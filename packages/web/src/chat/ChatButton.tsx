import { useEffect, useState } from "react";
import { useViewer } from "../account/viewer.ts";
import button from "../design/button.module.css";
import { Icon } from "../design/Icon.tsx";
import styles from "./ChatButton.module.css";
import { readUpTo } from "./reading.ts";
import type { ChatState, Message } from "./use-chat.ts";

const SHOWN_MS = 5000;

/** Passes over the top bar for a moment, and takes no tap. */
function Overheard({ message: { kind, author, text } }: { message: Message }) {
  const [shown, setShown] = useState(true);
  useEffect(() => {
    const timer = setTimeout(() => setShown(false), SHOWN_MS);
    return () => clearTimeout(timer);
  }, []);
  if (!shown) return null;
  return (
    <p className={styles.overheard} data-kind={kind}>
      <span>
        {kind === "CHAT" && (
          <b>
            <bdi>{author?.name}</bdi>:{" "}
          </b>
        )}
        <bdi>{text}</bdi>
      </span>
    </p>
  );
}

function useUnread({ tableId, messages = [] }: ChatState): Message[] {
  const viewer = useViewer();
  if (!viewer) return [];
  const read = readUpTo(viewer.id, tableId);
  return messages.filter(({ id, author }) => Number(id) > read && author?.id !== viewer.id);
}

/** The latest that was said, while the chat itself is out of sight. */
export function Overhearing({ chat }: { chat: ChatState }) {
  const latest = useUnread(chat).at(-1);
  const isNew = latest && Number(latest.id) > Number(chat.openedAt ?? 0);
  return (
    <div role="status" aria-label="Just said">
      {isNew && <Overheard key={latest.id} message={latest} />}
    </div>
  );
}

export function ChatButton({ chat, onClick }: { chat: ChatState; onClick(): void }) {
  const unread = useUnread(chat).filter(({ kind }) => kind === "CHAT").length;
  return (
    <button
      type="button"
      className={`${button.quiet} ${styles.button}`}
      aria-haspopup="dialog"
      aria-label={`Players and chat${unread > 0 ? `, ${unread} unread` : ""}`}
      onClick={onClick}
    >
      <Icon name="chat" />
      {unread > 0 && <b>{unread}</b>}
    </button>
  );
}
