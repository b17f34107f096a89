import { useEffect, useRef, useState } from "react";
import { useViewer } from "../account/viewer.ts";
import { failureOf } from "../api/failure.ts";
import { Act } from "../design/Act.tsx";
import { Icon } from "../design/Icon.tsx";
import paper from "../design/paper.module.css";
import { ContactDialog } from "../friends/ContactCard.tsx";
import { clockTime, moment, shortDate } from "../wording.ts";
import styles from "./Chat.module.css";
import { Composer } from "./Composer.tsx";
import { markRead } from "./reading.ts";
import type { ChatState, Message } from "./use-chat.ts";

const isToday = (time: string) => shortDate(time) === shortDate(new Date().toISOString());

function Line({ message, onName }: { message: Message; onName(name: string): void }) {
  const { kind, author, text, sentAt } = message;
  const mine = useViewer()?.id === author?.id;
  if (kind !== "CHAT" || !author) {
    return (
      <li className={styles.remark} data-kind={kind}>
        <Icon name={kind === "NUDGE" ? "bell" : "call"} size="1.15em" />
        {kind === "COMMENTARY" && <span className="spoken">Commentator: </span>}
        <p>{text}</p>
      </li>
    );
  }
  return (
    <li className={styles.said} data-mine={mine}>
      <div>
        {mine ? (
          <b>You</b>
        ) : (
          <button type="button" aria-haspopup="dialog" onClick={() => onName(author.name)}>
            <bdi>{author.name}</bdi>
          </button>
        )}{" "}
        <time dateTime={sentAt}>{isToday(sentAt) ? clockTime(sentAt) : moment(sentAt)}</time>
      </div>
      <p dir="auto">{text}</p>
    </li>
  );
}

/** Takes the height of its parent. */
export function Chat({ chat }: { chat: ChatState }) {
  const { tableId, messages, hasEarlier, error } = chat;
  const [opened, open] = useState<string | null>(null);
  const scroller = useRef<HTMLDivElement>(null);
  const lastId = messages?.at(-1)?.id;
  const playerId = useViewer()?.id;
  useEffect(() => {
    if (playerId && lastId) markRead(playerId, tableId, lastId);
  }, [playerId, tableId, lastId]);
  return (
    <div className={styles.chat} data-own-keys>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard has to scroll it */}
      <div ref={scroller} className={styles.scroller} role="log" aria-label="Chat" tabIndex={0}>
        <div className={styles.lines}>
          {hasEarlier && <Act action={chat.showEarlier}>Earlier messages</Act>}
          <ul className={styles.lines}>
            {messages?.map((message) => (
              <Line key={message.id} message={message} onName={open} />
            ))}
          </ul>
          {messages?.length === 0 && <p className={styles.hush}>Nothing has been said yet.</p>}
          {!messages && (
            <p className={styles.hush}>{error ? failureOf(error).message : "Loading"}</p>
          )}
        </div>
      </div>
      {playerId && (
        <Composer
          key={tableId}
          playerId={playerId}
          tableId={tableId}
          onSaid={() => scroller.current?.scrollTo({ top: 0 })}
        />
      )}
      {opened && <ContactDialog name={opened} onClose={() => open(null)} />}
    </div>
  );
}

export function ChatCard({ chat }: { chat: ChatState }) {
  return (
    <section className={paper.card}>
      <h2>Chat</h2>
      <div className={styles.window}>
        <Chat chat={chat} />
      </div>
    </section>
  );
}
