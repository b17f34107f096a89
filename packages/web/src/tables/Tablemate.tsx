import { useEffect, useState } from "react";
import { send } from "../api/client.ts";
import { Act } from "../design/Act.tsx";
import button from "../design/button.module.css";
import { PlayerLine } from "../friends/PlayerLine.tsx";
import {
  type NamedFragment,
  NudgeDocument,
  type OccupiedFragment,
  VoteToRemoveDocument,
} from "../generated/api.ts";
import { STATUS_WORDS } from "../seats/seat.ts";
import { counted } from "../wording.ts";
import { holdUpOf, isOnline, type Table } from "./table.ts";
import { duration } from "./terms.ts";

export function Nudge(props: { table: Table; player: NamedFragment; className?: string }) {
  const { table, player, className } = props;
  return (
    <Act
      className={className}
      aria-label={`Nudge ${player.name}`}
      action={() => send(NudgeDocument, { tableId: table.id, playerId: player.id })}
    >
      Nudge
    </Act>
  );
}

/** Counts on from the site's figure, since this device's clock may be wrong. */
function useMillisecondsLeft(seconds: number | null | undefined): number | undefined {
  const [left, setLeft] = useState<number>();
  useEffect(() => {
    if (typeof seconds !== "number") return setLeft(undefined);
    const end = Date.now() + seconds * 1000;
    const tick = () => setLeft(Math.max(0, end - Date.now()));
    tick();
    const timer = setInterval(tick, 1000);
    return () => clearInterval(timer);
  }, [seconds]);
  return left;
}

interface Props {
  table: Table;
  seat: OccupiedFragment;
  player: NamedFragment;
  /** The viewer and their seat. */
  me: { id: string | undefined; seat: OccupiedFragment | undefined };
}

/** Another player at a running table, and what can be done if they keep it waiting. */
export function Tablemate({ table, seat, player, me }: Props) {
  const holdUp = seat.status === "PLAYING" ? holdUpOf(table, player) : undefined;
  const left = useMillisecondsLeft(holdUp?.secondsLeft);
  const hasSay = seat.status === "PLAYING" && me.seat?.status !== "FORFEITED";
  const votes = holdUp?.votes ?? [];
  const voted = votes.some(({ id }) => id === me.id);
  return (
    <PlayerLine
      name={player.name}
      online={isOnline(table, player)}
      details={[
        holdUp ? "nudged" : STATUS_WORDS[seat.status],
        Boolean(left) && `can be removed in ${duration(left ?? 0)}`,
        votes.length > 0 &&
          `${counted(votes.length, "vote")} to remove${voted ? ", with yours" : ""}`,
      ]}
    >
      {hasSay && <Nudge table={table} player={player} />}
      {hasSay && left === 0 && !voted && seat !== me.seat && (
        <Act
          className={button.red}
          aria-label={`Vote to remove ${player.name}`}
          action={() => send(VoteToRemoveDocument, { tableId: table.id, playerId: player.id })}
        >
          Vote to remove
        </Act>
      )}
    </PlayerLine>
  );
}
