import { useViewer } from "../account/viewer.ts";
import { AllowNotifications } from "../alerts/AllowNotifications.tsx";
import { Chat } from "../chat/Chat.tsx";
import type { ChatState } from "../chat/use-chat.ts";
import type { OccupiedFragment } from "../generated/api.ts";
import { playersIn } from "../seats/seat.ts";
import styles from "./FriendsGame.module.css";
import { Tablemate } from "./Tablemate.tsx";
import type { Table } from "./table.ts";

interface Props {
  table: Table;
  seats: readonly OccupiedFragment[];
  chat: ChatState;
}

/** The other players and the chat: beside the game on a wide screen, and else in a dialog. */
export function Panel({ table, seats, chat }: Props) {
  const id = useViewer()?.id;
  const me = { id, seat: seats.find((seat) => playersIn(seat).some((one) => one.id === id)) };
  return (
    <div className={styles.panel}>
      <ul aria-label="The other players">
        {seats.flatMap((seat) =>
          playersIn(seat)
            .filter((player) => player.id !== id)
            .map((player) => (
              <Tablemate key={player.id} table={table} seat={seat} player={player} me={me} />
            )),
        )}
      </ul>
      <div className={styles.talk}>
        <Chat chat={chat} />
      </div>
      <AllowNotifications />
    </div>
  );
}
