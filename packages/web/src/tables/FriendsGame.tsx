import { VARIANTS } from "@tixy/rules";
import { useEffect, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { useQuery } from "urql";
import { useViewer } from "../account/viewer.ts";
import { cutOff, follow, useLive } from "../api/live.ts";
import { useMedia } from "../browser/media.ts";
import { useOnline } from "../browser/presence.ts";
import { ChatCard } from "../chat/Chat.tsx";
import { ChatButton, Overhearing } from "../chat/ChatButton.tsx";
import { focusComposer } from "../chat/Composer.tsx";
import { useChat } from "../chat/use-chat.ts";
import { Dialog } from "../design/Dialog.tsx";
import paper from "../design/paper.module.css";
import {
  LiveGameDocument,
  OccupantsDocument,
  type SeatInPlayFragment,
  type SeatStateFragment,
  TableDocument,
} from "../generated/api.ts";
import { useNewsOfOtherSeats } from "../news/use-other-seats.ts";
import type { Game } from "../play/dealer.ts";
import prompt from "../play/PromptLine.module.css";
import { letter } from "../play/shortcuts.ts";
import type { Sitting } from "../play/sitting.ts";
import { Table as PlayScreen } from "../play/Table.tsx";
import { Results } from "../results/Results.tsx";
import { type Company, ROOM_FOR_ASIDE } from "../seats/company.ts";
import { awaitedAt, playersIn } from "../seats/seat.ts";
import shell from "../shell/Shell.module.css";
import { useStore } from "../store.ts";
import styles from "./FriendsGame.module.css";
import { Panel } from "./Panel.tsx";
import { Rematch } from "./Rematch.tsx";
import { Nudge } from "./Tablemate.tsx";
import { holdUpOf, isOnline, type Table } from "./table.ts";
import { WayOut } from "./WayOut.tsx";

/** Follows the game: the viewer's own seat goes to their sitting, and all seats are returned. */
function useSeats(id: string, sitting: Sitting): readonly SeatInPlayFragment[] {
  const [seats, setSeats] = useState<readonly SeatStateFragment[]>([]);
  const [{ data, error }, askAgain] = useQuery({ query: OccupantsDocument, variables: { id } });
  useEffect(
    () =>
      follow(
        LiveGameDocument,
        { id },
        {
          onAnswer({ game }) {
            if (!game) return sitting.catchUp();
            setSeats(game.seats);
            sitting.hear(game);
          },
        },
      ),
    [id, sitting],
  );
  // Each move that is heard is another chance for names that could not be fetched.
  const failed = useRef(false);
  failed.current = Boolean(error);
  useEffect(() => {
    if (failed.current && seats.length > 0) askAgain({ requestPolicy: "network-only" });
  }, [seats, askAgain]);
  return seats.flatMap((seat, index) => {
    const occupied = data?.game?.seats[index];
    return occupied ? { ...occupied, ...seat } : [];
  });
}

/** One tap where it is plain whom to nudge. Else the panel has the choice, and what comes after. */
function Prod(props: { table: Table; seats: Company["seats"]; onMore(): void }) {
  const { table, seats, onMore } = props;
  const viewer = useViewer();
  const [player, ...others] = awaitedAt(seats).filter(({ id }) => id !== viewer?.id);
  if (!player) return null;
  const voting = table.holdUps?.some(({ votes }) => votes.length > 0);
  if (others.length === 0 && !holdUpOf(table, player)?.removableAt) {
    return <Nudge table={table} player={player} className={prompt.drop} />;
  }
  return (
    <button type="button" className={prompt.drop} aria-haspopup="dialog" onClick={onMore}>
      {voting ? "Vote…" : others.length > 0 ? "Nudge…" : "Nudged…"}
    </button>
  );
}

function Reconnecting() {
  const [isCutOff, online] = [useStore(cutOff), useOnline()];
  return (
    <div role="status">{isCutOff && online && <p className={shell.offline}>Reconnecting…</p>}</div>
  );
}

/** A table's game, to its standings. One who has left has no table, but still sees the game. */
export function FriendsGame({ sitting, game }: { sitting: Sitting; game: Game }) {
  const { id } = game;
  const seats = useSeats(id, sitting);
  const table = useLive(TableDocument, { id }).data?.table;
  const chat = useChat(table);
  const wide = useMedia(ROOM_FOR_ASIDE);
  const [panelOpen, setPanelOpen] = useState(false);
  useNewsOfOtherSeats(VARIANTS[game.variant], seats, game.mySeat?.id);

  if (game.finished) {
    return (
      <Results id={id} again={table && <Rematch table={table} />}>
        {table && <ChatCard chat={chat} />}
      </Results>
    );
  }

  const openPanel = () => setPanelOpen(true);
  const panel = table && <Panel table={table} seats={seats} chat={chat} />;
  const status = game.mySeat?.status;
  const company: Company = {
    seats: seats.map((seat) => ({
      ...seat,
      online: table ? playersIn(seat).every((player) => isOnline(table, player)) : undefined,
    })),
    whileWaiting: table && !wide && <Prod table={table} seats={seats} onMore={openPanel} />,
    extraAction: !wide && <ChatButton chat={chat} onClick={openPanel} />,
    aside: wide && (
      <section className={`${paper.paper} ${styles.aside}`} aria-label="Players and chat">
        {panel}
      </section>
    ),
    shortcut: letter("C", "Write in the chat. Esc leads back", () => {
      if (!wide) flushSync(openPanel);
      focusComposer();
    }),
    wayOut: table && (
      <WayOut table={table} forfeits={status === "PLAYING" || status === "WAITING"} />
    ),
  };

  return (
    <>
      <PlayScreen sitting={sitting} variant={VARIANTS[game.variant]} company={company} />
      <Reconnecting />
      {!wide && !panelOpen && <Overhearing chat={chat} />}
      {!wide && panelOpen && (
        <Dialog title="Players and chat" onClose={() => setPanelOpen(false)}>
          {panel ? (
            <div className={styles.sheet}>{panel}</div>
          ) : (
            <p>
              {table === null ? "You have left this table." : "The chat cannot be reached yet."}
            </p>
          )}
        </Dialog>
      )}
    </>
  );
}
